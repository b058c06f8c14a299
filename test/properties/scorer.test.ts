import fc from "fast-check";
import { expect, test } from "vitest";
import { play, seeded } from "./support.ts";

const WORDS = ["amber", "birch", "cedar", "delta", "ember", "flint"];
const factOf = (word) => `Ana noted ${word}`;
const NOISE = "Nothing of the kind";
const resultsOf = (texts) => texts.map((content) => ({ content }));

const wanted = fc.subarray(WORDS, { minLength: 1, maxLength: 3 });
const ranking = fc.shuffledSubarray(WORDS.map(factOf));
const limit = fc.integer({ min: 1, max: 8 });

/** Timed dimensions are left out, since no two runs agree on them. */
async function scored(fields, results, { before = [], dimensions = ["recall_accuracy", "relevance"] } = {}) {
  const writes = WORDS.map((word) => ({ write: { key: word, content: factOf(word) } }));
  const steps = [...writes, ...before, { assert_search: { query: "q", ...fields } }];
  const report = await play([{ dimensions_tested: dimensions, steps }], { q: results });
  expect(report.verdict, report.reasons.join()).not.toBe("error");
  const { recall_accuracy, relevance } = report.dimensions;
  return {
    report,
    status: report.scenarios[0].checks[0].status,
    recall: recall_accuracy.score,
    relevance: relevance.score,
  };
}

test("every score is a share or null, whatever comes back", async () => {
  const packed = fc.array(
    fc.subarray([...WORDS.map(factOf), NOISE]).map((facts) => facts.join(". ")),
    { maxLength: 8 },
  );
  const more = fc.record(
    { max_results: fc.nat(5), max_matches: limit, expected_rank: limit, top_k: limit },
    { requiredKeys: [] },
  );
  const property = fc.asyncProperty(wanted, packed, more, async (items, texts, conditions) => {
    const [foreign = "zinc"] = WORDS.filter((word) => !items.includes(word));
    const before = [{ write: { content: `Bo keeps ${foreign}`, metadata: { user_id: "bo" } } }];
    const fields = { expected_contains: items, expected_not_contains: foreign, ...conditions };
    const { report, recall } = await scored(fields, resultsOf(texts), { before, dimensions: [] });
    const attempts = report.scenarios
      .flatMap(({ checks, probes }) => [...checks, ...probes])
      .flatMap((each) => each.attempts);
    const scores = [
      report.summary.overall_score,
      ...Object.values(report.dimensions).map(({ score }) => score),
      ...attempts.flatMap((attempt) => Object.values(attempt.scores)),
    ];
    expect(scores.filter((score) => score !== null && !(score >= 0 && score <= 1))).toEqual([]);
    expect(recall).not.toBeNull();
  });
  await fc.assert(property, seeded(30));
});

test("letter case, the backend's own scores, the order of items and results past top_k change nothing", async () => {
  const property = fc.asyncProperty(
    wanted,
    ranking,
    limit,
    fc.double({ min: -9, max: 9, noNaN: true }),
    async (items, texts, top_k, score) => {
      const { report: _, ...plain } = await scored(
        { expected_contains: items, top_k },
        resultsOf(texts.slice(0, top_k)),
      );
      const dressed = texts.map((text, rank) => ({
        content: text.toUpperCase(),
        score: score * rank,
        metadata: { rank },
      }));
      expect(await scored({ expected_contains: items.toReversed(), top_k }, dressed)).toMatchObject(plain);
    },
  );
  await fc.assert(property, seeded(30));
});

test.each([
  ["losing a result", (texts, at) => texts.with(at, NOISE)],
  ["noise ahead of a result", (texts, at) => texts.toSpliced(at, 0, NOISE)],
  ["an answer cut short", (texts, at) => texts.slice(0, at)],
])("%s never scores higher", async (_, worsen) => {
  let fell = 0;
  const property = fc.asyncProperty(wanted, ranking, limit, fc.nat(), async (items, facts, top_k, index) => {
    const texts = [...facts, NOISE];
    const good = await scored({ expected_contains: items, top_k }, resultsOf(texts));
    const bad = await scored({ expected_contains: items, top_k }, resultsOf(worsen(texts, index % texts.length)));
    expect(bad.recall).toBeLessThanOrEqual(good.recall);
    expect(bad.relevance).toBeLessThanOrEqual(good.relevance);
    expect([good.status, bad.status]).not.toEqual(["fail", "pass"]);
    fell += Number(bad.relevance < good.relevance);
  });
  await fc.assert(property, seeded(25));
  expect(fell).toBeGreaterThan(0);
});
