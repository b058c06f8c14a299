import * as z from "zod";
import { type Http, nullOn } from "../hosted/http.ts";
import { allPages } from "../hosted/pages.ts";

/** The most that a page, a search or a deletion may hold. */
export const MAX_ITEMS = 100;

const metadata = z.record(z.string(), z.json()).nullish();
const reference = z.object({ id: z.string().min(1) });
const document = reference.extend({
  content: z.string().nullish(),
  metadata,
  system: z.object({ status: z.string(), dreamingStatus: z.string().nullish() }),
});
const fact = reference.extend({ memory: z.string(), metadata, isLatest: z.boolean(), isForgotten: z.boolean() });
const hit = reference
  .extend({
    memory: z.string().nullish(),
    chunk: z.string().nullish(),
    similarity: z.number(),
    metadata,
    included: z.object({ document: reference.extend({ metadata }).nullish() }).nullish(),
  })
  .refine(({ memory, chunk }) => typeof (memory ?? chunk) === "string", "neither a memory nor a chunk");
const listing = z.object({
  documents: z.array(document),
  memories: z.array(fact),
  pagination: z.object({ totalPages: z.number() }),
});
const deletion = z.object({ errors: z.array(z.object({ id: z.string(), error: z.string() })).default([]) });

export type Document = z.infer<typeof document>;
type Listing = z.infer<typeof listing>;

/** Where a request goes, and its deadline. */
export interface Target {
  namespace: string;
  signal: AbortSignal;
}

/** The routes of API v5. A namespace exists only once it is written to, so to a read a 404 means "empty". */
export class SupermemoryApi {
  constructor(private readonly http: Http) {}

  /** A server without v5 answers 404 to everything, and would pass for an empty one. */
  async speaksV5(signal: AbortSignal): Promise<boolean> {
    const request = this.http.json({ method: "GET", path: "/ns", query: { limit: 1 }, schema: z.unknown(), signal });
    // A key that is confined to some namespaces may not list them.
    return (await request.catch(nullOn(403)).then(() => true, nullOn(404))) ?? false;
  }

  async add({ namespace, signal }: Target, body: object): Promise<string> {
    const path = `/ns/${namespace}/document`;
    return (await this.http.json({ method: "POST", path, body, schema: reference, signal })).id;
  }

  get({ namespace, signal }: Target, id: string): Promise<Document | null> {
    const path = `/ns/${namespace}/document/${encodeURIComponent(id)}`;
    return this.http.json({ method: "GET", path, schema: document, signal }).catch(nullOn(404));
  }

  /** False while the document is being processed. */
  async replace({ namespace, signal }: Target, id: string, body: object): Promise<boolean> {
    const path = `/ns/${namespace}/document/${encodeURIComponent(id)}`;
    const request = this.http.json({ method: "PATCH", path, body, schema: reference, signal });
    return (await request.catch(nullOn(409))) !== null;
  }

  /** Returns the ids that were not deleted, which the server reports under HTTP 200. */
  async delete({ namespace, signal }: Target, ids: string[]) {
    const path = `/ns/${namespace}/document`;
    const request = this.http.json({ method: "DELETE", path, body: { ids }, schema: deletion, signal });
    return (await request.catch(nullOn(404)))?.errors ?? [];
  }

  /** False if this key may not do it, or not yet. */
  async deleteNamespace({ namespace, signal }: Target): Promise<boolean> {
    const schema = z.object({ status: z.literal("deleted").optional() });
    const request = this.http.json({ method: "DELETE", path: `/ns/${namespace}`, schema, signal });
    return (await request.catch(nullOn(404)).then(() => true, nullOn(403, 409))) ?? false;
  }

  async search({ namespace, signal }: Target, body: object) {
    const path = `/ns/${namespace}/search`;
    const schema = z.object({ results: z.array(hit) });
    const request = this.http.json({ method: "POST", path, body, schema, signal, repeatable: true });
    return (await request.catch(nullOn(404)))?.results ?? [];
  }

  list<Type extends "documents" | "memories">({ namespace, signal }: Target, type: Type) {
    return allPages<Listing[Type][number], number>(async (page = 1) => {
      const request = this.http.json({
        method: "POST",
        path: `/ns/${namespace}/list/${type}`,
        query: { page, limit: MAX_ITEMS },
        body: type === "documents" ? { include: { content: true } } : {},
        schema: listing,
        signal,
        repeatable: true,
      });
      const reply = await (page === 1 ? request.catch(nullOn(404)) : request);
      if (!reply) return { items: [] };
      return { items: reply[type], next: page < reply.pagination.totalPages ? page + 1 : undefined };
    });
  }
}
