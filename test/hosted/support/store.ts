import { randomUUID } from "node:crypto";

const wordsOf = (text) => new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu));

/** Rows of `{ id, text, ...anything }`, ranked by word overlap. A row is searchable `indexingMs` after it changes. */
export class Store {
  #rows = new Map();
  #readyAt = new WeakMap();

  constructor({ indexingMs = 0 } = {}) {
    this.indexingMs = indexingMs;
  }

  add(fields) {
    const row = { id: randomUUID(), ...fields };
    this.#rows.set(row.id, row);
    return this.update(row, {});
  }

  update(row, fields) {
    this.#readyAt.set(row, performance.now() + this.indexingMs);
    return Object.assign(row, fields);
  }

  get(id) {
    return this.#rows.get(id);
  }

  isReady(row) {
    return performance.now() >= this.#readyAt.get(row);
  }

  /** Oldest first, indexed or not. */
  list(where = () => true) {
    return [...this.#rows.values()].filter(where);
  }

  /** Copies of the indexed rows that share a word with the query, best first, each with a `score` up to 1. */
  search(query, where, limit) {
    const wanted = [...wordsOf(query)];
    const scoreOf = (words) => wanted.filter((word) => words.has(word)).length / wanted.length;
    return this.list((row) => where(row) && this.isReady(row))
      .map((row) => ({ ...row, score: scoreOf(wordsOf(row.text)) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .slice(0, limit);
  }

  /** Returns the rows that it removed. */
  remove(where) {
    return this.list(where).filter(({ id }) => this.#rows.delete(id));
  }
}
