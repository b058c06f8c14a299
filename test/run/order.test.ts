import { expect, test, vi } from "vitest";
import { longestFirst } from "../../src/run/order.ts";
import { remembers, runSpied, write } from "./spy.ts";

test("the longest scenario starts first, and the report keeps the order of the file", async () => {
  const run = await runSpied(
    {
      short: remembers("short"),
      middling: [write("middling"), ...remembers("tea")],
      filled: [...remembers("filled"), { filler: { count: 3 } }],
    },
    { args: ["--concurrency", "2"] },
  );
  const names = ["short", "middling", "filled"];
  const started = run.callsTo("write").filter(({ content }) => names.includes(content));
  expect(started.map(({ content }) => content)).toEqual(names.toReversed());
  expect(run.report.scenarios.map(({ name }) => name)).toEqual(names);
});

test("a dataset's cases go first, in their own order, without being loaded", () => {
  const load = vi.fn();
  const entries = [
    { name: "file", steps: [{ type: "filler", count: 1000 }] },
    { name: "b", load },
    { name: "a", load },
  ];
  expect(longestFirst(entries).map(({ name }) => name)).toEqual(["b", "a", "file"]);
  expect(load).not.toHaveBeenCalled();
});
