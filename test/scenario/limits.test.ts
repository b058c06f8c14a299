import { expect, test } from "vitest";
import { load } from "./load.ts";

const CHECK = "steps:\n  - assert_search: { query: a, expected_contains: a }\n";
const nested = (depth) => `${"[".repeat(depth)}a${"]".repeat(depth)}`;
const fillers = (...fields) => CHECK + fields.map((each) => `  - filler: { ${each} }\n`).join("");
const lines = (count, line) => Array.from({ length: count }, (_, index) => `${line(index)}\n`).join("");
const doubling = (first, wrap) =>
  `x-0: &a0 ${first}\n${lines(60, (n) => `x-${n + 1}: &a${n + 1} ${wrap(`[*a${n}, *a${n}]`)}`)}`;

test.each([
  ["a large file", Buffer.alloc(2 ** 24 + 1, "#"), /^a.yaml: Larger than 16 MiB/],
  ["deep brackets", `${CHECK}x-a: ${nested(100_000)}`, /^a.yaml:3: Nested more than 100 levels/],
  ["deep lists", `${CHECK}x-a:\n ${"- ".repeat(100_000)}a`, /^a.yaml:4: Nested more than 100 levels/],
  ["one level too many", `${CHECK}x-a: ${nested(100)}`, /^a.yaml:3: Nested more than 100 levels/],
  ["deep metadata", `${CHECK}config: { a: ${nested(33)} }`, /^a.yaml:3: .*more than 32 levels/],
  ["doubling aliases", doubling("[]", String), /^a.yaml:\d+: Aliases expand the file beyond 16 MiB[^\n]*$/],
  ["doubling merges", doubling("{}", (list) => `{ <<: ${list} }`), /Aliases expand/],
  ["aliases of a long text", `x-a: &a ${"a".repeat(2 ** 16)}\nx-b:\n${"- *a\n".repeat(256)}`, /Aliases expand/],
  ["one large filler", fillers("count: 100001"), /^a.yaml:3: .*from 1 to 100000/],
  ["fillers that add up", fillers("count: 60000", "count: 40001"), /^a.yaml:4: .*100000 filler memories/],
  ["long filler", fillers(`count: 100000, templates: ${"a".repeat(1001)}`), /^a.yaml:3: .*Shorten a template/],
  ["a file of data", lines(1000, (n) => `k${n}: 1`), /^(a.yaml:\d+: .*\n){100}a.yaml: Only 100 of its problems/],
])("%s is refused", async (_, content, problem) => {
  await expect(load({ "a.yaml": content })).rejects.toThrow(problem);
});

test.each([
  ["100 levels", `${CHECK}x-a: ${nested(99)}`],
  ["100,000 filler memories", fillers("count: 60000", "count: 40000")],
  ["11,000 aliases", `${CHECK}x-a: &a { user_id: ana }\nx-b:\n${"- *a\n".repeat(11_000)}`],
])("%s are allowed", async (_, content) => {
  expect((await load({ "a.yaml": content })).scenarios).toHaveLength(1);
});
