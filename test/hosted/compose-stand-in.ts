import { API_KEY, demand, serve } from "./support/server.ts";
import { Store } from "./support/store.ts";

const SIX_LAYERS = ["working", "scene", "graph", "patterns", "archives", "vectors"];
const loop = (step) => ({ v: "compose.agent_memory_loop.v1", step, next: ["pre_turn"] });

/** Compose's memory routes, at the gateway or, with `bare`, on a runtime. `quirks` may be changed at any time. */
export async function startCompose({ indexingMs = 0, bare = false } = {}) {
  const vectors = new Store({ indexingMs });
  const transcripts = [];
  const quirks = { refusesWrites: false, brokenLayer: undefined };

  function add({ agentWallet, userAddress, threadId, metadata = {} }, text, source = "fact") {
    demand(agentWallet, 400, "Give a wallet.");
    return vectors.add({ agentWallet, userAddress, threadId, metadata, text, source });
  }
  // Whatever a request leaves out does not confine it.
  const ownedBy = (scope) => (row) =>
    ["agentWallet", "userAddress"].every((key) => !scope[key] || row[key] === scope[key]);
  const isActive = ({ metadata }) => metadata.status !== "deleted";
  const find = (id, scope) =>
    demand(vectors.list((row) => row.id === id && ownedBy(scope)(row) && isActive(row))[0], 404, "No such item.");
  const figures = { decayScore: 1, accessCount: 0, createdAt: 1 };
  const toVector = ({ text, score = 1, ...row }) => ({ ...row, vectorId: row.id, content: text, score, ...figures });
  const extract = (body) =>
    body.messages.slice(-6).flatMap(({ role, content }) => (role === "user" ? [add(body, content)] : []));

  add({ agentWallet: "0xa11ce", userAddress: "0xc7" }, "The kettle warranty is void.");
  add({ agentWallet: "0xa11ce", userAddress: "0xc8" }, "The kettle is blue.");
  add({ agentWallet: "0xa11ce", userAddress: "0xc7", metadata: { status: "deleted" } }, "The kettle was lost.");
  add({ agentWallet: "0xb0b", userAddress: "0xc7" }, "The kettle is another agent's.");

  function searchLayers({ query, limit = 5, filters = {}, ...scope }) {
    const passes = (row) => Object.entries(filters).every(([path, value]) => row.metadata[path.slice(9)] === value);
    const isWanted = (row) => ownedBy(scope)(row) && isActive(row) && passes(row);
    const talks = transcripts
      .filter((talk) => ownedBy(scope)(talk) && (!scope.threadId || talk.threadId === scope.threadId))
      .filter(({ messages }) => messages.some(({ content }) => content.toLowerCase().includes(query.toLowerCase())));
    return {
      graph: vectors
        .search(query, (row) => isWanted(row) && row.source === "fact", limit)
        .map(({ id, text, score }) => ({ id, memory: text, metadata: { layer: "graph", score } })),
      vectors: vectors.search(query, isWanted, limit).map(({ metadata: _, ...row }) => toVector(row)),
      working: talks.map(({ threadId = "main", messages }) => ({
        sessionId: threadId,
        context: messages.map(({ content }) => content),
      })),
      scene: talks.map(({ sessionId, messages }) => ({ sessionId, latestMessages: messages.slice(-5) })),
      patterns: query === "descale" ? [{ patternId: "p1", summary: "Use vinegar.", trigger: { value: query } }] : [],
      archives: query === "descale" ? [{ archiveId: "a1", summary: "Asked how to descale." }] : [],
    };
  }

  const handlers = {
    "POST /remember": ({ body }) => {
      const success = !quirks.refusesWrites;
      const vectorId = success ? add(body, body.content).id : undefined;
      return { loop: loop("remember"), success, graphSaved: success, vectorSaved: success, vectorId };
    },
    "POST /add": ({ body }) => extract(body).map(({ id, text }) => ({ id, memory: text })),
    "POST /turns/record": ({ body }) => {
      const { sessionId, threadId = sessionId, messages } = body;
      transcripts.push(body);
      extract(body);
      const vectorId = add(body, messages.map(({ content }) => content).join("\n"), "session").id;
      const stored = { transcript: true, working: true, vector: true, graph: false };
      return { loop: loop("post_turn"), success: true, sessionId, threadId, turnId: "turn", vectorId, stored };
    },
    "POST /items/search": ({ body }) => {
      demand(body.agentWallet, 400, "Give a wallet.");
      const found = searchLayers(body);
      const names = (body.layers ?? SIX_LAYERS).filter((name) => name !== quirks.brokenLayer);
      const byLayer = (value) => Object.fromEntries(names.map((name) => [name, value(found[name])]));
      return { query: body.query, layers: byLayer((items) => items), totals: byLayer((items) => items.length) };
    },
    "GET /items/:id": ({ params, query }) => ({ item: toVector(find(params.id, query)) }),
    "PATCH /items/:id": ({ params, body }) => {
      const row = find(params.id, body);
      vectors.update(row, { text: body.content ?? row.text, metadata: { ...row.metadata, ...body.metadata } });
      return { updated: true, item: toVector(row) };
    },
    "DELETE /items/:id": ({ params, query }) => {
      const row = find(params.id, query);
      const hardDeleted = query.hardDelete === "true";
      if (hardDeleted) vectors.remove((other) => other === row);
      else row.metadata.status = "deleted";
      return { deleted: true, hardDeleted };
    },
    "GET /:agentWallet": ({ params, query }) =>
      vectors
        .list((row) => ownedBy({ ...query, ...params })(row) && row.source === "fact")
        .reverse()
        .slice(0, Math.min(query.limit ?? 50, 200))
        .map(({ id, text, metadata }) => ({ id, memory: text, metadata })),
  };

  const prefix = bare ? "/internal/workflow" : "";
  const mount = (route) => route.replace(" ", ` ${prefix}/api/memory`);
  /** What each successful request was answered with. */
  const replies = new Map();
  const recording = (handler) => (request) => replies.set(request, structuredClone(handler(request))).get(request);
  const service = await serve({
    routes: Object.fromEntries(Object.entries(handlers).map(([route, handler]) => [mount(route), recording(handler)])),
    isAuthorized: (headers) =>
      bare ? headers["x-runtime-internal-token"] === API_KEY : headers.authorization === `Bearer ${API_KEY}`,
    writes: ["POST /remember", "POST /add", "POST /turns/record"].map(mount),
  });
  const snapshot = () => [...vectors.list(), ...transcripts];
  return { ...service, url: service.url + prefix, quirks, replies, add, snapshot };
}
