import { found, paginate, Refusal, repoRoute, route } from "./http.ts";

const V1 = "/_apis/artifactcache";
const V2 = "/twirp/github.actions.results.api.v1.CacheService";

// The Azure client reads account, container and blob from the path when the host is an IP address.
const BLOBS = "/blobs/cache";
const blobUrl = (github, entry) => `${github.url}${BLOBS}/${entry.id}?sig=signature-${entry.id}`;
const withId = (params) => (entry) => entry.id === Number(params.id);

const v1Routes = [
  route(`GET ${V1}/cache`, ({ token, query }, github) => {
    const entry = github.cache.find(token, query.keys.split(","), query.version);
    if (!entry) return { status: 204 };
    return { status: 200, body: { cacheKey: entry.key, scope: entry.ref, archiveLocation: blobUrl(github, entry) } };
  }),
  route(`POST ${V1}/caches`, ({ token, body }, { cache }) => ({
    status: 201,
    body: { cacheId: cache.reserve(token, body.key, body.version).id },
  })),
  route(`PATCH ${V1}/caches/:id`, ({ token, params, headers, bytes }, { cache }) => {
    const entry = found(cache.reservation(withId(params), token));
    const start = Number(/^bytes (\d+)-/.exec(headers["content-range"])[1]);
    entry.archive = Buffer.concat([entry.archive], Math.max(entry.archive.length, start + bytes.length));
    bytes.copy(entry.archive, start);
    return { status: 204 };
  }),
  route(`POST ${V1}/caches/:id`, ({ token, params, body }, { cache }) => {
    cache.commit(found(cache.reservation(withId(params), token)), body.size);
    return { status: 204 };
  }),
];

const v2Routes = [
  route(`POST ${V2}/GetCacheEntryDownloadURL`, ({ token, body }, github) => {
    const entry = github.cache.find(token, [body.key, ...(body.restore_keys ?? [])], body.version);
    if (!entry) return { status: 200, body: { ok: false } };
    return { status: 200, body: { ok: true, matched_key: entry.key, signed_download_url: blobUrl(github, entry) } };
  }),
  route(`POST ${V2}/CreateCacheEntry`, ({ token, body }, github) => {
    try {
      const entry = github.cache.reserve(token, body.key, body.version);
      return { status: 200, body: { ok: true, signed_upload_url: blobUrl(github, entry) } };
    } catch (error) {
      // This protocol reports a denied write inside a successful reply.
      if (error.response?.status === 403) return { status: 200, body: { ok: false, message: error.message } };
      throw error;
    }
  }),
  route(`POST ${V2}/FinalizeCacheEntryUpload`, ({ token, body }, { cache }) => {
    const entry = found(cache.reservation(({ key, version }) => key === body.key && version === body.version, token));
    cache.commit(entry, Number(body.size_bytes));
    return { status: 200, body: { ok: true, entry_id: String(entry.id) } };
  }),
];

const blobRoutes = [
  route(`PUT ${BLOBS}/:id`, ({ params, query, bytes }, { cache }) => {
    if (query.comp) throw new Refusal(400, "The stand-in takes no block uploads, which start at 128 MiB");
    found(cache.reservation(withId(params))).archive = bytes;
    return { status: 201 };
  }),
  route(`GET ${BLOBS}/:id`, ({ params }, { cache }) => ({
    status: 200,
    body: found(cache.entries.find(withId(params))).archive,
  })),
];

/** The REST list, which alone says whose scope an entry is in. Newest first; `key` is a prefix. */
const listRoute = repoRoute("GET /actions/caches", "actions=read", (request, { cache }) => {
  const { key = "", ref } = request.query;
  const matches = cache.entries
    .filter((entry) => entry.key.startsWith(key) && (ref === undefined || entry.ref === ref))
    .map(({ id, key, version, ref, archive }) => ({ id, key, version, ref, size_in_bytes: archive.length }));
  const page = paginate(request, matches.reverse());
  return { ...page, body: { total_count: matches.length, actions_caches: page.body } };
});

export const cacheRoutes = [...v1Routes, ...v2Routes, ...blobRoutes, listRoute];
