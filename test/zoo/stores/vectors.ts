import { randomUUID } from "node:crypto";
import { Store } from "./store.ts";

const BUCKETS = 4096;

/** A sparse unit vector of hashed character trigrams. */
function embed(text) {
  const padded = ` ${text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\p{P}\s]+/gu, " ")} `;
  const vector = new Map();
  for (let at = 0; at + 3 <= padded.length; at++) {
    const bucket = (padded.charCodeAt(at) * 961 + padded.charCodeAt(at + 1) * 31 + padded.charCodeAt(at + 2)) % BUCKETS;
    vector.set(bucket, (vector.get(bucket) ?? 0) + 1);
  }
  const length = Math.hypot(...vector.values());
  for (const [bucket, count] of vector) vector.set(bucket, count / length);
  return vector;
}

/**
 * Always the top k by cosine, however poor the match. It declares no capability and has none: it ignores sessions and
 * filters, and an id works for anyone. Nothing is searchable before `waitUntilReady`.
 */
export class VectorStore extends Store {
  capabilities = {};
  idFormat = "uuid";
  unindexed = new Set();

  newId() {
    return randomUUID();
  }

  features(text) {
    return embed(text);
  }

  similarity(asked, stored) {
    let product = 0;
    for (const [bucket, weight] of asked) product += weight * (stored.get(bucket) ?? 0);
    return product;
  }

  isMatch() {
    return true;
  }

  breakTie(a, b) {
    return a.order - b.order;
  }

  addToIndex({ id }) {
    this.unindexed.add(id);
  }

  removeFromIndex(id) {
    this.unindexed.delete(id);
    super.removeFromIndex(id);
  }

  update(input) {
    if (!this.lookUp(input)) throw new Error("No such memory.");
    return super.update(input);
  }

  waiting(scope) {
    return [...this.unindexed].map((id) => this.rows.get(id)).filter((row) => this.sameUser(row, scope));
  }

  waitUntilReady({ scope }) {
    for (const row of this.waiting(scope)) {
      this.unindexed.delete(row.id);
      super.addToIndex(row);
    }
  }
}
