/** Text that only the store knows. */
export const PRIVATE = "Zebrafinch";

export const MEMORIES = [
  { id: "m1", user: "0xUser", content: `${PRIVATE} likes green tea`, metadata: { plan: PRIVATE } },
  { id: "m2", user: "0xUser", content: `${PRIVATE} lives in Porto` },
  { id: "m3", user: "0xWallet", content: `${PRIVATE} owns a boat` },
];

/** Keeps its memories in store.json, searches by shared words, and logs every call. */
const ADAPTER = `import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
const memories = () => JSON.parse(readFileSync("store.json", "utf8"));
const wipe = () => writeFileSync("store.json", "[]");
const methods = {
  search({ scope, query }) {
    if (query === "crash") throw new Error("no luck");
    const words = query.split(" ");
    return memories().filter(({ user, content }) => user === scope.userId && words.some((word) => content.includes(word)));
  },
  listAll: ({ scope }) => memories().filter(({ user }) => user === scope.userId),
  write: wipe, ingest: wipe, update: wipe, delete: wipe, consolidate: wipe, reset: wipe,
};
const logged = ([method, run]) => [method, (input) => {
  appendFileSync("calls.log", JSON.stringify({ method, ...input }) + "\\n");
  return run(input);
}];
export default { name: "real", idFormat: "uuid", ...Object.fromEntries(Object.entries(methods).map(logged)) };
`;

export const STORE = { "adapter.mjs": ADAPTER, "store.json": JSON.stringify(MEMORIES), "calls.log": "" };

export const COMPOSE_EVAL = `{
  "agentWallet": "0xWallet",
  "userAddress": "0xUser",
  "threadId": "thread-1",
  "layers": ["graph", "vectors"],
  "testCases": [
    { "query": "tea Porto", "expected": "GREEN TEA", "expectedMemoryId": "overridden" },
    { "query": "lives", "expectedMemoryId": "m2" },
    { "query": "likes" },
    { "query": "tea lives", "expected": "coffee" },
    { "query": "Porto", "expectedMemoryId": "m1" },
    { "query": "boat" }
  ]
}`;

/** Each check fails in a way whose explanation would quote what came back. */
export const FAILING = `name: real
existing_data: true
steps:
  - assert_search: { query: tea, filters: &user { user_id: 0xUser }, expected_contains: coffee }
  - assert_search: { query: tea, filters: *user, expected_not_contains: green }
  - assert_search: { query: tea, filters: *user, expected_metadata: { plan: gold } }
  - assert_list: { filters: *user, max_results: 1 }
`;
