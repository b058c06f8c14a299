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

/** BM25+ (Lv and Zhai, 2011): `FLOOR` is what any match earns, however long its text. */
const [SATURATION, LENGTH_WEIGHT, FLOOR] = [1.2, 0.7, 0.5];

interface Indexed {
  id: string;
  text: string;
  /** Its distinct terms. */
  length: number;
}

/** BM25 over short texts. With MiniSearch, whose prefix tree we have no use for, a large dataset ran over twice as long. */
export class TextIndex {
  readonly #texts = new Map<string, Indexed>();
  /** Each text that holds the term, followed by how often. A map per term would take several times the memory. */
  readonly #postings = new Map<string, (Indexed | number)[]>();
  #totalLength = 0;

  set(id: string, text: string): void {
    this.delete(id);
    const indexed = { id, text, length: 0 };
    for (const term of tokenize(text)) {
      const postings = this.#postings.get(term);
      if (postings?.[postings.length - 2] === indexed) {
        (postings[postings.length - 1] as number)++;
        continue;
      }
      if (postings) postings.push(indexed, 1);
      else this.#postings.set(term, [indexed, 1]);
      indexed.length++;
    }
    this.#texts.set(id, indexed);
    this.#totalLength += indexed.length;
  }

  delete(id: string): void {
    const indexed = this.#texts.get(id);
    if (indexed === undefined) return;
    for (const term of new Set(tokenize(indexed.text))) {
      const postings = this.#postings.get(term) ?? [];
      postings.splice(postings.indexOf(indexed), 2);
      if (postings.length === 0) this.#postings.delete(term);
    }
    this.#texts.delete(id);
    this.#totalLength -= indexed.length;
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

  #textsWith(term: string): number {
    return (this.#postings.get(term)?.length ?? 0) / 2;
  }

  #isCommon(term: string): boolean {
    return this.#textsWith(term) > COMMON_ABOVE;
  }

  /** The rare terms together, then each common one, then the function words. */
  #rarestFirst(terms: string[]): string[][] {
    const telling = terms.filter((term) => !FUNCTION_WORDS.has(term));
    const common = telling.filter((term) => this.#isCommon(term));
    common.sort((a, b) => this.#textsWith(a) - this.#textsWith(b));
    return [
      telling.filter((term) => !common.includes(term)),
      ...common.map((term) => [term]),
      terms.filter((term) => FUNCTION_WORDS.has(term)),
    ];
  }

  #search(terms: string[], accept: (id: string) => boolean): Map<string, number> {
    const scores = new Map<string, number>();
    const total = this.#texts.size;
    for (const term of terms) {
      const postings = this.#postings.get(term) ?? [];
      const holders = this.#textsWith(term);
      const rarity = Math.log(1 + (total - holders + 0.5) / (holders + 0.5));
      const weight = rarity * (FUNCTION_WORDS.has(term) ? FUNCTION_WORD_WEIGHT : 1);
      for (let at = 0; at < postings.length; at += 2) {
        const { id, length } = postings[at] as Indexed;
        if (!accept(id)) continue;
        const count = postings[at + 1] as number;
        const damping = SATURATION * (1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * length * total) / this.#totalLength);
        scores.set(id, (scores.get(id) ?? 0) + weight * (FLOOR + (count * (SATURATION + 1)) / (count + damping)));
      }
    }
    // Rounding keeps floating-point noise from deciding a tie.
    for (const [id, score] of scores) scores.set(id, Math.round(score * 1e9) / 1e9);
    return scores;
  }
}
