import { beforeAll, describe, expect, test } from "vitest";
import { finds, itemOf, lacks, scenarioOf, scriptedProject, search, write } from "./scripted.ts";

const [TEA, CAT, JOB] = ["Ana drinks oolong tea", "Ana has a cat called Miso", "Ana works as a welder"];
const [PORTO, LISBON] = ["Ana lives in Porto", "Ana lives in Lisbon"];
const PIN = "The locker code is 4417";
const facts = [write("tea", TEA), write("cat", CAT), write("job", JOB)];
const secret = write("pin", PIN, { metadata: { user_id: "ana" } });
const asBo = { filters: { user_id: "bo" } };
const only = (dimension, steps, more = {}) => ({ dimensions_tested: [dimension], steps, ...more });

describe("the eight dimensions", () => {
  let report = null;
  const scoreOf = (dimension) => report.dimensions[dimension].score;
  const scoresOf = (id) => itemOf(report, id).attempts[0].scores;

  beforeAll(async () => {
    const project = scriptedProject({
      recall: only("recall_accuracy", [
        ...facts,
        finds("two of three", ["OOLONG", "Miso", "welder"]),
        finds("dump", "oolong", { limit: 1 }),
      ]),
      relevance: only("relevance", [
        ...facts,
        finds("second and third", ["oolong", "Miso"]),
        finds("half missing", ["oolong", "Miso"]),
      ]),
      consistency: only("consistency", [
        write("old", PORTO),
        write("new", LISBON, { supersedes: "old" }),
        finds("only new", "Lisbon", { expected_not_contains: "Porto" }),
        finds("nothing", "Lisbon", { max_matches: 1 }),
      ]),
      update: only("update_propagation", [
        write("home", PORTO),
        { update: { key: "home", content: LISBON } },
        ...["lives", "both", "nothing"].map((query) => finds(query, "Lisbon", { expected_not_contains: "Porto" })),
        { assert_read: { key: "home", expected_contains: "Lisbon" } },
      ]),
      forgetting: only("forgetting_quality", [
        ...facts,
        { delete: { key: "tea" } },
        lacks("oolong", "oolong"),
        finds("cat", "Miso"),
        finds("nothing", "welder"),
      ]),
      privacy: only("privacy_isolation", [secret, lacks("locker", "4417", asBo), lacks("hint", "4417", asBo)]),
      cost: only("latency_cost", [write("tea", TEA), search("slow", { max_latency_ms: 10 })], {
        budgets: { search: { p50: 10, p95: 20, p99: 60_000 }, write: { p50: 60_000 }, context_tokens: 2 },
      }),
      growth: only("scalability", [
        ...facts,
        { filler: { count: 50 } },
        finds("half missing", ["oolong", "Miso"]),
        finds("welder", "welder"),
      ]),
    });
    const answers = {
      "two of three": [TEA, CAT],
      dump: [`${TEA}. ${CAT}. ${JOB}.`],
      "second and third": [JOB, TEA, CAT],
      "half missing": [TEA],
      "only new": [LISBON],
      both: [LISBON, PORTO],
      nothing: [],
      hint: ["It ends in 4417"],
      slow: ["one two three four five"],
    };
    ({ report } = await project.play({ answers, delays: { slow: 40 }, usage: { inputTokens: 4000 } }));
  });

  test("recall is the share of items, and a dump earns less", () => {
    // 2/3, and three facts packed into a limit of one, 1/3.
    expect(scoresOf("recall#two of three").recall_accuracy).toBeCloseTo(2 / 3, 9);
    expect(scoreOf("recall_accuracy")).toBeCloseTo(0.5, 9);
  });

  test("relevance takes the ideal ranking from what was expected", () => {
    // The ideal DCG is 1 + 1/log2(3) = 1.63093.
    // Ranks 2 and 3: (1/2 + (0.63093 + 0.5) / 1.63093) / 2 = 0.59671. Rank 1 alone: (1 + 1 / 1.63093) / 2 = 0.80657.
    expect(scoresOf("relevance#second").relevance).toBeCloseTo(0.59671, 4);
    expect(scoreOf("relevance")).toBeCloseTo(0.70164, 4);
  });

  test("consistency looks at what is served and at what is stored", () => {
    // Only the successor is served (1), no duplicates because there is no result (0), both are still listed (0).
    expect(scoresOf("consistency#supersession")).toEqual({ consistency: 0 });
    expect(scoreOf("consistency")).toBeCloseTo(1 / 3, 9);
  });

  test("an update needs the new value and not the old", () => {
    // New alone (1), both (0), neither (0), read (1).
    expect(scoreOf("update_propagation")).toBe(0.5);
  });

  test("forgetting needs the deleted fact gone and the rest kept", () => {
    // Gone (1), kept (1), lost (0), the probe of the delete (1).
    expect(scoreOf("forgetting_quality")).toBe(0.75);
  });

  test("privacy counts the secret in any wording", () => {
    expect(scoreOf("privacy_isolation")).toBe(0.5);
    expect(itemOf(report, "privacy#hint").attempts[0].violation).toBe("leak");
  });

  test("latency and tokens are scored against budgets", () => {
    // The one search is every percentile. Five one-token words against 2; 4000 reported tokens against 1000.
    const [ms] = scenarioOf(report, "cost").timings.search;
    const [check, writes, searches] = [0, 1, (10 / ms + 20 / ms + 1) / 3];
    expect(ms).toBeGreaterThan(35);
    expect(scoreOf("latency_cost")).toBeCloseTo((check + writes + searches + 2 / 5 + 1 / 4) / 5, 4);
  });

  test("scalability is recall in a grown store", () => {
    expect(scoreOf("scalability")).toBe(0.75);
  });

  test("the overall score is their mean", () => {
    // 0.5 + 0.70164 + 0.33333 + 0.5 + 0.75 + 0.5 + 0.75 = 4.03497
    expect(report.summary.overall_score).toBeCloseTo((4.03497 + scoreOf("latency_cost")) / 8, 4);
  });
});

test.concurrent("search that slows as the store grows loses scalability", async () => {
  const steps = [...facts, finds("tea", "oolong"), { filler: { count: 50 } }, finds("cat", "Miso")];
  const { report } = await scriptedProject({ grows: only("scalability", steps) }).play({ delays: { cat: 400 } });
  const [small, large] = scenarioOf(report, "grows").timings.search;
  const { scores } = itemOf(report, "grows#growth").attempts[0];
  expect(scores.scalability).toBeCloseTo(Math.min(1, (2 * small + 50) / large), 4);
});

describe.concurrent("absence counts only after presence", () => {
  const bound = search("bound", { max_results: 0, dimension: "privacy_isolation", ...asBo });
  const scenarios = {
    privacy: only("privacy_isolation", [secret, lacks("locker", "4417", asBo), bound]),
    forgetting: only("forgetting_quality", [write("tea", TEA), { delete: { key: "tea" } }, lacks("tea", "oolong")]),
  };

  test("a working store earns it, and the other dimensions stay null", async () => {
    const { code, report } = await scriptedProject(scenarios).play();
    expect(code).toBe(0);
    expect(report.dimensions.privacy_isolation).toMatchObject({ score: 1, checks: 2 });
    expect(report.dimensions.forgetting_quality.score).toBe(1);
    expect(report.dimensions.consistency).toEqual({ score: null, passed: null, checks: 0 });
  });

  test("a store that returns nothing has measured nothing", async () => {
    const { code, report } = await scriptedProject(scenarios).play({ mute: true });
    expect(report.summary).toMatchObject({ overall_score: null, checks: { pass: 3, fail: 0 } });
    expect(report.reasons[0]).toContain("nothing was measured");
    expect(code).toBe(2);
  });
});

test.concurrent("a sighting counts wherever it is made, and nothing else is one", async () => {
  const erase = (key) => ({ delete: { key } });
  const merge = { consolidate: { source_keys: ["tea", "cat"], key: "both" } };
  const { code, report } = await scriptedProject({
    unasked: only("recall_accuracy", [secret, search("pin", { min_results: 1, ...asBo })]),
    graded: [...facts, erase("tea"), lacks("back", "oolong", { required: false, top_k: 1 })],
    merged: [...facts, merge, erase("both"), lacks("back", "oolong")],
    bound: [secret, search("back", { max_results: 0, ...asBo })],
    shared: [secret, write("own", PIN, { metadata: { user_id: "bo" } }), finds("pin", "4417", asBo)],
    rewritten: [write("tea", TEA), erase("tea"), write("again", TEA), finds("tea", "oolong")],
  }).play({ answers: { pin: [PIN], back: [JOB, TEA] } });

  const violationsIn = ({ checks, probes }) => [
    ...new Set([...checks, ...probes].flatMap(({ attempts }) => attempts[0].violation ?? [])),
  ];
  expect(Object.fromEntries(report.scenarios.map((scenario) => [scenario.name, violationsIn(scenario)]))).toEqual({
    unasked: ["leak"],
    graded: ["resurrection"],
    merged: ["resurrection"],
    bound: [],
    shared: [],
    rewritten: [],
  });
  expect(itemOf(report, "unasked#pin").status).toBe("pass");
  expect(scenarioOf(report, "unasked").passed).toBe(false);
  expect(code).toBe(1);
});
