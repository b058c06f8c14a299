const K1 = 1.2;
const B = 0.75;

const tokenize = (text) => text.toLowerCase().match(/\w+/g) ?? [];

/** Textbook BM25: no stemming or stop words, a repeated query word counts each time, and ties go to the earlier text. */
export default class PlainBm25 {
  name = "plain_bm25";
  #users = new Map();

  write({ scope, content }) {
    const texts = this.#users.get(scope.userId) ?? [];
    this.#users.set(scope.userId, texts);
    const words = tokenize(content);
    const counts = new Map();
    for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
    const id = String(texts.length);
    texts.push({ id, content, counts, length: words.length });
    return { id };
  }

  search({ scope, query, limit }) {
    const texts = this.#users.get(scope.userId) ?? [];
    const meanLength = texts.reduce((sum, { length }) => sum + length, 0) / texts.length;
    const results = texts.map(({ id, content }) => ({ id, content, score: 0 }));
    for (const word of tokenize(query)) {
      const holders = texts.filter(({ counts }) => counts.has(word));
      const idf = Math.log(1 + (texts.length - holders.length + 0.5) / (holders.length + 0.5));
      for (const { id, counts, length } of holders) {
        const count = counts.get(word);
        results[id].score += (idf * count * (K1 + 1)) / (count + K1 * (1 - B + (B * length) / meanLength));
      }
    }
    return results
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .slice(0, limit);
  }

  reset({ scope }) {
    this.#users.delete(scope.userId);
  }
}
