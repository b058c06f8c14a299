// src/errors.ts
function formatProblem({ file, line, message }) {
  if (file === void 0) return message;
  return `${file}${line === void 0 ? "" : `:${line}`}: ${message}`;
}
var InputError = class extends Error {
  problems;
  constructor(problems) {
    const list = typeof problems === "string" ? [{ message: problems }] : problems;
    super(list.map(formatProblem).join("\n"));
    this.name = "InputError";
    this.problems = list;
  }
};
function messageOf(error) {
  if (!(error instanceof Error)) return String(error);
  const cause = error.cause instanceof Error ? error.cause.message : "";
  const message = error.message || error.name;
  return message.includes(cause) ? message : `${message} (${cause})`;
}

// src/input/suggest.ts
import { distance } from "./vendor-fastest-levenshtein.js";
var letters = (word) => word.toLowerCase().replace(/[\s_-]/g, "");
var MEANT = new Map(["expect", "expected"].map((word) => [word, "expected_contains"]));
function closest(word, candidates) {
  const typed = letters(word);
  const byDistance = candidates.map((candidate) => ({ candidate, known: letters(candidate), edits: distance(typed, letters(candidate)) })).sort((a, b) => a.edits - b.edits);
  const misspelt = byDistance.find(({ edits }) => edits < typed.length && edits <= Math.max(2, typed.length / 4));
  const shortened = byDistance.find(
    ({ known }) => typed.length >= 4 && (known.includes(typed) || typed.includes(known))
  );
  return candidates.find((candidate) => candidate === MEANT.get(typed)) ?? (misspelt ?? shortened)?.candidate;
}
function didYouMean(word, candidates) {
  const match = closest(word, candidates);
  return match === void 0 ? "" : ` Did you mean "${match}"?`;
}
function unknownName(kind, word, candidates) {
  const advice = didYouMean(word, candidates) || ` Use one of: ${candidates.join(", ")}.`;
  return `Unknown ${kind} ${JSON.stringify(word)}.${advice}`;
}

export {
  formatProblem,
  InputError,
  messageOf,
  didYouMean,
  unknownName
};
