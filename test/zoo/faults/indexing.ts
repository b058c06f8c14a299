import { fault, on, RECALL, RELEVANCE, SCALE } from "../fault.ts";

const unfound = (name, patch) => fault(name, RECALL, "retrieval", patch);

/** Texts and queries go through `change` before they are split into words. */
const analysed = (name, change) => unfound(name, (_, real) => ({ features: (text) => real.features(change(text)) }));

/** The same, for texts alone. */
const indexed = (name, change) =>
  unfound(name, (_, real) => ({ features: (text) => real.features(change(text)), queryFeatures: real.features }));

const inRelevance = (one) => ({ ...one, dimensions: [RELEVANCE] });

const escapeUnicode = (text) =>
  text.replace(/[^\0-~]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);

export const INDEX_FAULTS = [
  indexed("the index holds `\\uXXXX` escapes", escapeUnicode),
  indexed("only the first 512 characters are indexed", (text) => text.slice(0, 512)),
  indexed("only the first 2,048 characters are indexed", (text) => text.slice(0, 2048)),
  indexed("only the last 512 characters are indexed", (text) => text.slice(-512)),
  analysed("only `[a-z0-9]+` counts as a word", (text) => text.replace(/[^a-z0-9]/gi, " ")),
  analysed("right-to-left scripts are not indexed", (text) => text.replace(/[\u0590-\u06ff]/g, " ")),
  analysed("numbers are not indexed", (text) => text.replace(/\d/g, " ")),
  analysed("words under three letters are not indexed", (text) =>
    text.replace(/(?<![\p{L}\p{M}\p{N}])\w{1,2}(?![\p{L}\p{M}\p{N}])/gu, " "),
  ),
  inRelevance(analysed("words are cut to five letters", (text) => text.replace(/(\w{5})\w+/g, "$1"))),
  // A digit inside a word keeps it apart from the spelling that it would otherwise be folded to.
  inRelevance(analysed("only ASCII letters are lower-cased", (text) => text.replace(/(?![A-Z])\p{Lu}/gu, "$&0"))),
  inRelevance(analysed("decomposed accents are not normalised", (text) => text.replace(/[\u0300-\u036f]/g, "0$&"))),
  inRelevance(
    unfound("Chinese and Japanese are not split into words", () => ({
      features: (text) =>
        new Set(
          text
            .normalize("NFKC")
            .toLowerCase()
            .match(/[\p{L}\p{M}\p{N}]+/gu),
        ),
    })),
  ),
  unfound("words are split at spaces alone", () => ({ features: (text) => new Set(text.toLowerCase().split(/\s+/)) })),
  unfound("the query keeps its case, and the index does not", (_, real) => ({
    queryFeatures: (query) => real.features(query.replace(/\S*[A-Z]\S*/g, "")),
  })),
  unfound("only a query's first eight words count", (_, real) => ({
    queryFeatures: (query) => new Set([...real.features(query)].slice(0, 8)),
  })),
  unfound("the index is one write behind", (_, real) => {
    let held = null;
    return {
      addToIndex(row) {
        if (held) real.addToIndex(held);
        held = row;
      },
      removeFromIndex(id) {
        if (held?.id === id) held = null;
        real.removeFromIndex(id);
      },
    };
  }),
  unfound("procedural memories are not indexed", (_, real) => ({
    addToIndex: (row) => row.memoryType !== "procedural" && real.addToIndex(row),
  })),
  fault("search scans a user's latest 100 memories", SCALE, "retrieval", (_, real) => ({
    candidates: (input) => real.candidates(input).slice(-100),
  })),
  fault("search scans a user's first 100 memories", SCALE, "retrieval", (_, real) => ({
    candidates: (input) => real.candidates(input).slice(0, 100),
  })),
  ...on("vectors", [
    unfound("waitUntilReady returns after a batch of 32", (_, real) => ({
      waiting: (scope) => real.waiting(scope).slice(0, 32),
    })),
    unfound("waitUntilReady waits only once for a user", (_, real) => {
      const ready = new Set();
      return {
        waitUntilReady: (input) =>
          !ready.has(input.scope.userId) && ready.add(input.scope.userId) && real.waitUntilReady(input),
      };
    }),
    unfound("queries are embedded by another model", (_, real) => ({
      queryFeatures: (query) => new Map([...real.features(query)].map(([bucket, weight]) => [bucket ^ 1, weight])),
    })),
    unfound("a threshold of 0.5 hides true matches", () => ({ isMatch: (score) => score >= 0.5 })),
  ]),
];
