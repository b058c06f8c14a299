import { expect, test } from "vitest";
import { answer, assessed, datasetCase, graded, ranked, rerun, untraceable } from "./assessed.ts";

const close = (value) => expect.closeTo(value, 4);

test("the four metrics are means over questions, overall and by category", () => {
  const { dataset } = assessed([
    datasetCase([
      graded("a", [ranked(2, 7, null)], { category: "multi" }),
      graded("b", [ranked(1)], { category: "single" }),
      graded("c", [ranked(11)], { category: "single" }),
    ]),
  ]);
  // nDCG of a: (1/log2(3) + 1/log2(8)) / (1 + 1/log2(3) + 1/2) = 0.96426 / 2.13093.
  const multi = { "recall@5": close(1 / 3), "recall@10": close(2 / 3), "mrr@10": 0.5, "ndcg@10": close(0.45251) };
  expect(dataset).toMatchObject({
    name: "locomo",
    questions: 3,
    categories: {
      multi: { questions: 1, metrics: multi },
      single: { questions: 2, metrics: { "recall@10": 0.5, "mrr@10": 0.5, "ndcg@10": 0.5 } },
    },
  });
  expect(dataset.metrics).toEqual({
    "recall@5": close(4 / 9),
    "recall@10": close(5 / 9),
    "mrr@10": 0.5,
    "ndcg@10": close(1.45251 / 3),
    answer_accuracy: null,
  });
});

test("repeats are averaged per question, and re-runs stay out", () => {
  const wavering = graded("a", [ranked(1), ranked(null), ranked(null), ranked(null), rerun(ranked(1))]);
  const { dataset } = assessed([datasetCase([wavering, graded("b", [ranked(1)])])]);
  expect(dataset.metrics["recall@5"]).toBe((0.25 + 1) / 2);
});

test("LongMemEval's own recall is all or nothing, over the user's turns", () => {
  const turn = (rank, session_rank, role = "user") => ({ rank, session_rank, role });
  const questions = [
    graded("a", [ranked(turn(1, 1), turn(8, 4))]),
    graded("b", [ranked(turn(null, 6), turn(1, 1, "assistant"))]),
    graded("left out", [ranked(turn(1, 1, "assistant"))]),
  ];
  expect(assessed([datasetCase(questions, "longmemeval-s")]).dataset.metrics).toMatchObject({
    "recall_any@5": 0.5,
    "recall_any@10": 0.5,
    "recall_all@5": 0,
    "recall_all@10": 0.5,
    "session_recall_any@5": 0.5,
    "session_recall_any@10": 1,
    "session_recall_all@5": 0.5,
    "session_recall_all@10": 1,
  });
});

test("answers are counted apart from the questions with evidence", () => {
  const { dataset } = assessed([
    datasetCase([
      graded("a", [ranked(1)], { category: "single" }),
      answer("a:answer", [true, false], { category: "single" }),
      answer("b:answer", [true], { category: "adversarial" }),
    ]),
  ]);
  expect(dataset).toMatchObject({ questions: 1, answered: 2, metrics: { answer_accuracy: 0.75 } });
  expect(dataset.categories.adversarial.metrics).toMatchObject({ "recall@5": null, answer_accuracy: 1 });
});

test("a rewriting backend gets no zero from the few questions that it found nothing for", () => {
  const { dataset } = assessed([datasetCase([untraceable("a"), untraceable("b"), graded("c", [ranked(null)])])]);
  expect(dataset).toMatchObject({ questions: 3, traced: 0, metrics: { "recall@10": null, "ndcg@10": null } });
  expect(dataset.note).toContain("Set judge-model");
});

test("one text is no ranking", () => {
  const attempt = ranked(1);
  attempt.retrieval.unranked = true;
  const { dataset } = assessed([datasetCase([graded("a", [attempt])])]);
  expect(dataset.metrics).toMatchObject({ "recall@5": 1, "mrr@10": null, "ndcg@10": null });
});
