import MiniSearch from "minisearch";
import { tokenize } from "./tokenize.ts";

/** In a store of a few sentences "the" is as rare as any name, so BM25 alone cannot tell that it says little. */
const FUNCTION_WORDS = new Set(
  tokenize(
    "a an the and or of to in on at for from by with about as is are was were be been am do does did has have had " +
      "i me my you your he his she her it its we our they their this that what which who when where why how",
  ),
);
const FUNCTION_WORD_WEIGHT = 0.1;

/** BM25 over short texts. */
export class TextIndex {
  readonly #texts = new Map<string, string>();
  readonly #index = new MiniSearch<{ id: string; text: string }>({
    fields: ["text"],
    tokenize,
    processTerm: (term) => term,
    searchOptions: {
      tokenize: (query) => [...new Set(tokenize(query))],
      boostTerm: (term) => (FUNCTION_WORDS.has(term) ? FUNCTION_WORD_WEIGHT : 1),
    },
  });

  set(id: string, text: string): void {
    this.delete(id);
    this.#texts.set(id, text);
    this.#index.add({ id, text });
  }

  delete(id: string): void {
    const text = this.#texts.get(id);
    if (text === undefined) return;
    // `discard` would clean up in the background, and scores would then depend on timing.
    this.#index.remove({ id, text });
    this.#texts.delete(id);
  }

  /** The score of each text that shares a term with the query. */
  scores(query: string): Map<string, number> {
    const scores = new Map<string, number>();
    for (const { id, score, queryTerms } of this.#index.search(query)) {
      // MiniSearch multiplies BM25 by the number of matching terms, which rewards function words.
      // Rounding keeps floating-point noise from deciding a tie.
      scores.set(id, Math.round((score / queryTerms.length) * 1e9) / 1e9);
    }
    return scores;
  }
}
