import { beforeAll, describe, expect, test } from "vitest";
import { finds, lacks, runSpied, write } from "./spy.ts";

const ana = { user_id: "ana" };

const passing = {
  "write, read and search": [
    write("tea", { key: "k", metadata: { tags: ["drink"], floor: 3 } }),
    { read: { key: "k" } },
    { search: { query: "tea" } },
    { assert_read: { key: "k", expected_contains: "tea", expected_metadata: { floor: 3 } } },
    finds("tea", { expected_rank: 1, top_k: 1, max_matches: 1, expected_results_count: 1 }),
    lacks("tea", { filters: { tags: "food" } }),
    lacks("tea", { filters: { memory_type: "episodic" } }),
  ],
  "update and delete, as the key's user": [
    write("Porto", { key: "k", metadata: ana }),
    { update: { key: "k", content: "Lisbon" } },
    finds("Lisbon", { filters: ana }),
    lacks("Porto", { filters: ana }),
    { delete: { key: "k" } },
    { assert_read: { key: "k", max_results: 0 } },
  ],
  "a key written again": [write("Porto", { key: "k" }), write("Lisbon", { key: "k" }), lacks("Porto"), finds("Lisbon")],
  "a key written again in another session": [
    write("Porto", { key: "k", metadata: { ...ana, session_id: "a" } }),
    write("Lisbon", { key: "k", metadata: { session_id: "b" } }),
    finds("Lisbon", { filters: { ...ana, session_id: "b" } }),
  ],
  "another user's attempts on a key": [
    write("tea", { key: "k", metadata: ana }),
    { assert_read: { key: "k", as_user: "bo", expected_not_contains: "tea" } },
    { update: { key: "k", as_user: "bo", content: "coffee" } },
    { delete: { key: "k", as_user: "bo" } },
    { consolidate: { source_keys: "k", as_user: "bo" } },
    lacks("tea", { filters: { user_id: "bo" } }),
    { assert_read: { key: "k", expected_contains: "tea" } },
  ],
  consolidate: [
    write("tea", { key: "a" }),
    write("cake", { key: "b" }),
    { consolidate: { source_keys: ["a", "b"], key: "c" } },
    { assert_read: { key: "c", expected_contains: ["tea", "cake"] } },
  ],
  "sessions and their user": [
    { create_session: ana },
    { add_message: { content: "I row on Sundays" } },
    { assert_context: { query: "row", expected_contains: "Sundays", min_facts: 1 } },
    { create_session: { ...ana, session_id: "session1" } },
    { assert_context: { query: "row", expected_not_contains: "Sundays" } },
    finds("Sundays", { filters: ana }),
  ],
  "ingest and reset": [
    { ingest: { ...ana, turns: [{ content: "I row" }, { role: "assistant", content: "Noted" }] } },
    write("tea"),
    finds("row", { filters: ana }),
    { reset: ana },
    { assert_list: { filters: ana, max_results: 0 } },
    finds("tea"),
  ],
  "filler, concurrent and wait": [
    { filler: { count: 20 } },
    { concurrent: [write("tea"), write("cake")] },
    { wait: { ms: 1 } },
    { assert_list: { expected_results_count: 22 } },
  ],
};

describe("on the reference store", () => {
  let run: Awaited<ReturnType<typeof runSpied>>;
  beforeAll(async () => {
    const matching = [
      write("menu: CAFÉ on Hauptstraße"),
      write("menu: green"),
      write("menu: tea"),
      ...["cafe\u0301", "HAUPTSTRASSE", ["green", "tea"], "green menu", "cafe on"].map((item) =>
        finds(item, { query: "menu" }),
      ),
    ];
    const graded = { setup: [finds("tea")], steps: [finds("tea", { required: false }), write("tea"), finds("tea")] };
    run = await runSpied({ ...passing, matching, graded }, { adapter: "in_memory" });
  });

  test.each(Object.keys(passing))("%s", (name) => {
    expect([...new Set(run.statuses(name))]).toEqual(["pass"]);
    expect(run.scenario(name).passed).toBe(true);
  });

  test("matching ignores case and normal form, keeps accents, and never spans two results", () => {
    expect(run.statuses("matching")).toEqual(["pass", "pass", "pass", "fail", "fail"]);
    expect(run.code).toBe(1);
  });

  test("graded checks and those under setup do not fail their scenario", () => {
    expect(run.statuses("graded")).toEqual(["fail", "fail", "pass"]);
    expect(run.scenario("graded").passed).toBe(true);
  });

  test("a repeated question gets a numbered id", () => {
    const [first, second] = run.scenario("graded").checks;
    expect(second.id).toBe(`${first.id}~2`);
  });
});
