import { randomUUID } from "node:crypto";
import { Refusal } from "./http.ts";

/** GitHub's cache rules, whichever protocol is spoken. */
export function createCacheStore() {
  const grants = new Map();
  const reserved = [];
  let lastId = 0;

  function grantOf(token) {
    if (!grants.has(token)) throw new Refusal(401, "The runtime token is not valid");
    return grants.get(token);
  }

  const store = {
    /** Finished uploads, oldest first: `{ id, key, version, ref, archive }`. Remove one to evict it. */
    entries: [],

    /** A runtime token that reads from `refs` in that order, and writes to the first. */
    issueToken({ refs, writable = true }) {
      const token = randomUUID();
      grants.set(token, { refs, writable });
      return token;
    },

    /** Every key is tried in one scope before any is tried in the next, so a PR's entry hides an exact match. */
    find(token, keys, version) {
      for (const ref of grantOf(token).refs) {
        const visible = store.entries.filter((entry) => entry.ref === ref && entry.version === version);
        for (const key of keys) {
          const match =
            visible.find((entry) => entry.key === key) ?? visible.findLast((entry) => entry.key.startsWith(key));
          if (match) return match;
        }
      }
      return undefined;
    },

    reserve(token, key, version) {
      const { refs, writable } = grantOf(token);
      if (!writable) throw new Refusal(403, "cache write denied: token has no writable scopes");
      if (key.length > 512 || key.includes(",")) throw new Refusal(400, "The cache key is not valid");
      const same = (entry) => entry.ref === refs[0] && entry.key === key && entry.version === version;
      if ([...store.entries, ...reserved].some(same)) {
        throw new Refusal(409, "cache entry with the same key, version, and scope already exists");
      }
      const entry = { id: ++lastId, key, version, ref: refs[0], archive: Buffer.alloc(0) };
      reserved.push(entry);
      return entry;
    },

    /** An upload in progress. Given a token, only those in the scope that it writes to. */
    reservation(matches, token) {
      const ref = token === undefined ? undefined : grantOf(token).refs[0];
      return reserved.find((entry) => matches(entry) && (ref === undefined || entry.ref === ref));
    },

    commit(entry, size) {
      if (entry.archive.length !== size) throw new Refusal(400, "The size differs from what was uploaded");
      reserved.splice(reserved.indexOf(entry), 1);
      store.entries.push(entry);
    },
  };
  return store;
}
