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
/** A term is common once more texts than this hold it. Scoring all of them is most of the cost of a search. */
const COMMON_ABOVE = 250;

class CountingIndex extends MiniSearch<{ id: string; text: string }> {
  textsWith(term: string): number {
    return this._index.get(term)?.get(0)?.size ?? 0;
  }
}

/** BM25 over short texts. */
export class TextIndex {
  readonly #texts = new Map<string, string>();
  readonly #index = new CountingIndex({ fields: ["text"], tokenize, processTerm: (term) => term });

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

  /** The score of each accepted text that matches the query. */
  scores(query: string, accept: (id: string) => boolean): Map<string, number> {
    const terms = [...new Set(tokenize(query))];
    if (!terms.some((term) => this.#isCommon(term))) return this.#search(terms, accept);
    // As in Lucene's CommonTermsQuery, common terms only add to the scores of texts that rarer terms have found.
    for (const group of this.#rarestFirst(terms)) {
      const found = this.#search(group, accept);
      if (found.size === 0) continue;
      const telling = terms.filter((term) => group.includes(term) || !FUNCTION_WORDS.has(term));
      return this.#search(telling, (id) => found.has(id));
    }
    return new Map();
  }

  #isCommon(term: string): boolean {
    return this.#index.textsWith(term) > COMMON_ABOVE;
  }

  /** The rare terms together, then each common one, then the function words. */
  #rarestFirst(terms: string[]): string[][] {
    const telling = terms.filter((term) => !FUNCTION_WORDS.has(term));
    const common = telling.filter((term) => this.#isCommon(term));
    common.sort((a, b) => this.#index.textsWith(a) - this.#index.textsWith(b));
    return [
      telling.filter((term) => !common.includes(term)),
      ...common.map((term) => [term]),
      terms.filter((term) => FUNCTION_WORDS.has(term)),
    ];
  }

  #search(terms: string[], accept: (id: string) => boolean): Map<string, number> {
    const results = this.#index.search("", {
      tokenize: () => terms,
      boostTerm: (term) => (FUNCTION_WORDS.has(term) ? FUNCTION_WORD_WEIGHT : 1),
      boostDocument: (id) => (accept(id) ? 1 : 0),
    });
    // MiniSearch multiplies BM25 by the number of matching terms, which rewards function words.
    // Rounding keeps floating-point noise from deciding a tie.
    return new Map(
      results.map(({ id, score, queryTerms }) => [id, Math.round((score / queryTerms.length) * 1e9) / 1e9]),
    );
  }
}
