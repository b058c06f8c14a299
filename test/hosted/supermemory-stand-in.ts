import { API_KEY, demand, Reply, serve } from "./support/server.ts";
import { Store } from "./support/store.ts";

const DATES = { createdAt: "2026-01-05T10:00:00Z", updatedAt: "2026-01-05T10:00:00Z" };

function holds(filter, metadata) {
  if (!filter) return true;
  if (filter.operator === "and") return filter.operands.every((operand) => holds(operand, metadata));
  demand(["eq", "arrayContains"].includes(filter.operator), 400, "Unknown operator.");
  const value = metadata[filter.field];
  return filter.operator === "eq" ? value === filter.value : Array.isArray(value) && value.includes(filter.value);
}

function checked(metadata) {
  const isFlat = (value) =>
    Array.isArray(value) ? value.every((item) => typeof item === "string") : typeof value !== "object";
  demand(Object.values(metadata).every(isFlat), 400, "Metadata must be flat.");
  return metadata;
}

/** Supermemory's API v5. `quirks` may be changed at any time. */
export async function startSupermemory({ indexingMs = 0, pageSize = 100 } = {}) {
  const store = new Store({ indexingMs });
  const quirks = { adminKey: true, reportsDreaming: true, processingFails: false, hasV5: true };
  store.add({ namespace: "customer_7", text: "The kettle warranty is void.", metadata: {}, dreaming: "instant" });

  const within = (namespace) => {
    demand(/^[\w:-]{1,100}$/.test(namespace), 400, "Invalid namespace.");
    return (row) => row.namespace === namespace;
  };
  const existing = (namespace) => {
    demand(store.list(within(namespace)).length > 0, 404, "No such namespace.");
    return within(namespace);
  };
  const find = (namespace, id) => store.list(within(namespace)).find((row) => row.id === id || row.callerId === id);
  const isDreamt = (row) => store.isReady(row) && row.dreaming === "instant";
  const toDocument = (row) => ({
    id: row.id,
    type: "text",
    content: row.text,
    metadata: row.metadata,
    system: {
      // Where there is a second status, the first is done too early to go by.
      status: quirks.processingFails ? "failed" : quirks.reportsDreaming || store.isReady(row) ? "done" : "embedding",
      ...(quirks.reportsDreaming && { dreamingStatus: isDreamt(row) ? "done" : "dreaming" }),
      ...DATES,
    },
  });
  const flags = { isLatest: true, isInference: false, system: DATES };
  const toFact = ({ id, text, metadata }) => ({ id: `fact-${id}`, memory: text, metadata, ...flags });

  const routes = {
    "GET /ns": () => {
      demand(quirks.hasV5, 404, "Not found.");
      demand(quirks.adminKey, 403, "This needs an admin key.");
      return { namespaces: [], pagination: { currentPage: 1, totalItems: 0, totalPages: 0 } };
    },
    "POST /ns/:ns/document": ({ params, body: { id: callerId, content, metadata = {}, dreaming } }) => {
      const earlier = find(params.ns, callerId ?? "");
      const text = /^https?:\/\/\S+$/.test(content) ? "The text of a fetched page." : content;
      const row = earlier
        ? store.update(earlier, { text: `${earlier.text}\n${text}` })
        : store.add({ namespace: params.ns, callerId, text, metadata: checked(metadata), dreaming });
      return { id: row.id, status: "queued" };
    },
    "GET /ns/:ns/document/:id": ({ params }) => toDocument(demand(find(params.ns, params.id), 404, "No document.")),
    "PATCH /ns/:ns/document/:id": ({ params, body: { content, metadata, dreaming } }) => {
      const row = demand(find(params.ns, params.id), 404, "No document.");
      demand(store.isReady(row), 409, "Still processing.");
      store.update(row, { text: content ?? row.text, metadata: checked(metadata ?? row.metadata), dreaming });
      return { id: row.id, status: "queued" };
    },
    "DELETE /ns/:ns/document": ({ params, body: { ids } }) => {
      demand(ids.length >= 1 && ids.length <= 100, 400, "Give 1 to 100 ids.");
      const errors = ids.flatMap((id) => {
        const row = find(params.ns, id);
        if (!row || !store.isReady(row)) return [{ id, error: "Could not delete." }];
        store.remove((other) => other === row);
        return [];
      });
      return { count: ids.length - errors.length, errors };
    },
    "POST /ns/:ns/search": ({ params, body: { query, limit = 10, filter, searchMode, include } }) => {
      demand(limit <= 100, 400, "The limit is too high.");
      const isInside = existing(params.ns);
      const rows = store.search(query, (row) => isInside(row) && isDreamt(row) && holds(filter, row.metadata), limit);
      const results = rows.map((row, rank) => ({
        ...(searchMode === "memories" || (searchMode !== "chunks" && rank % 2 === 0)
          ? toFact(row)
          : { id: `chunk-${row.id}`, chunk: row.text, metadata: row.metadata, ...flags }),
        similarity: row.score,
        ...(include?.documents && { included: { document: { id: row.id, metadata: row.metadata, system: DATES } } }),
      }));
      return { results, searchTime: 1 };
    },
    "POST /ns/:ns/list/:type": ({ params, query: { page = 1, limit = 10 }, body }) => {
      demand(limit <= 100, 400, "The limit is too high.");
      const size = Math.min(limit, pageSize);
      const all = store.list(existing(params.ns));
      const rows = all.slice((page - 1) * size, page * size);
      const items = {
        documents: rows.map((row) => ({ ...toDocument(row), content: body?.include?.content ? row.text : undefined })),
        memories: rows.map((row) => ({ ...toFact(row), isStatic: false, isForgotten: false, version: 1 })),
      };
      const pagination = { currentPage: +page, totalItems: all.length, totalPages: Math.ceil(all.length / size) };
      return { documents: [], chunks: [], memories: [], [params.type]: items[params.type], pagination };
    },
    "DELETE /ns/:ns": ({ params: { ns: namespace } }) => {
      if (!quirks.adminKey) return new Reply(403, { error: "This needs an admin key." });
      const { length } = store.remove(existing(namespace));
      return { status: "deleted", namespace, deletedDocumentsCount: length, deletedMemoriesCount: length };
    },
  };

  const isAuthorized = ({ authorization }) => authorization === `Bearer ${API_KEY}`;
  const service = await serve({ routes, isAuthorized, writes: ["POST /ns/:ns/document"] });
  return { ...service, quirks, snapshot: () => store.list() };
}
