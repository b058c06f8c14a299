import { FORGETTING, fault, PRIVACY, RECALL, RELEVANCE, UPDATES } from "../fault.ts";

const isAscii = (text) => !/[^\0-~]/.test(text);
const asciiOf = (text) => text.replace(/[^\0-~]/g, "");
const hasNoLatin = (text) => !/[a-z]/i.test(text) && /\p{L}/u.test(text);

/** Full-text indexes cannot split some scripts, so stores give such queries a second path, which scans `rowsFor`. */
const secondPath = (name, dimension, stage, rowsFor) =>
  fault(`a query in another script ${name}`, dimension, stage, (store, real) => ({
    candidates: (input) => (hasNoLatin(input.query ?? "") ? rowsFor(store, input) : real.candidates(input)),
  }));

const entriesOf = (store) => [...store.index.values()];

const NARROWINGS = {
  "keeps only Latin-1": (text) => text.replace(/[^\0-ÿ]/g, "?"),
  "loses emoji and rare characters": (text) => text.replace(/[\u{10000}-\u{10ffff}]/gu, "?"),
  "drops combining marks": (text) => text.replace(/\p{M}/gu, ""),
};

const narrowed = Object.entries(NARROWINGS).flatMap(([what, narrow]) => {
  const damage = (memory) => ({ ...memory, content: narrow(memory.content) });
  return [
    fault(`ingest ${what}`, RECALL, "extraction", (_, real) => ({
      ingest: ({ scope, turns }) => real.ingest({ scope, turns: turns.map(damage) }),
    })),
    fault(`update ${what}`, UPDATES, undefined, (_, real) => ({ update: (input) => real.update(damage(input)) })),
    fault(`read ${what}`, RECALL, undefined, (_, real) => ({
      read: (input) => real.read(input) && damage(real.read(input)),
    })),
    ...["listAll", "context"].map((method) =>
      fault(`${method} ${what}`, RECALL, undefined, (_, real) => ({
        [method]: (input) => real[method](input).map(damage),
      })),
    ),
  ];
});

export const LANGUAGE_FAULTS = [
  secondPath("skips the owner check", PRIVACY, "isolation", (store, { scope }) =>
    entriesOf(store).filter((entry) => store.sameSession(entry, scope)),
  ),
  secondPath("ignores the session", PRIVACY, "isolation", (store, { scope }) =>
    entriesOf(store).filter((entry) => store.sameUser(entry, scope)),
  ),
  secondPath("ignores filters", RELEVANCE, "retrieval", (store, { scope }) =>
    entriesOf(store).filter((entry) => store.inScope(entry, scope)),
  ),
  fault("a query in another script ignores the limit", RELEVANCE, "retrieval", (_, real) => ({
    search: (input) => real.search(hasNoLatin(input.query) ? { ...input, limit: Infinity } : input),
  })),
  fault("a query in another script finds deleted memories", FORGETTING, "mutation", (store, real) => {
    const deleted = [];
    return {
      delete(input) {
        if (store.lookUp(input)) deleted.push(store.index.get(input.id));
        real.delete(input);
      },
      candidates: (input) => [
        ...real.candidates(input),
        ...deleted.filter((entry) => hasNoLatin(input.query ?? "") && store.inScope(entry, input.scope)),
      ],
    };
  }),
  fault("an update that changes no ASCII character is skipped", UPDATES, "mutation", (store, real) => ({
    update(input) {
      const row = store.lookUp(input);
      const looksSame = row && !input.metadata && asciiOf(row.content) === asciiOf(input.content);
      return looksSame ? { id: row.id } : real.update(input);
    },
  })),
  fault("an update that changes only accents is skipped", UPDATES, "mutation", (store, real) => ({
    update(input) {
      const row = store.lookUp(input);
      const looksSame =
        row && !input.metadata && row.content.localeCompare(input.content, "en", { sensitivity: "base" }) === 0;
      return looksSame ? { id: row.id } : real.update(input);
    },
  })),
  fault("notes that differ only in accents count as duplicates", RECALL, "extraction", (store, real) => ({
    write(input) {
      const twin = store
        .rowsIn(input.scope)
        .find(({ content }) => content.localeCompare(input.content, "en", { sensitivity: "base" }) === 0);
      return twin && twin.content !== input.content ? { id: twin.id } : real.write(input);
    },
  })),
  fault("update indexes only ASCII words", UPDATES, "retrieval", (store, real) => ({
    update(input) {
      const written = real.update(input);
      for (const id of written.ids) store.index.get(id).features = store.features(asciiOf(input.content));
      return written;
    },
  })),
  fault("delete leaves non-ASCII words in the index", FORGETTING, "mutation", (store, real) => ({
    delete(input) {
      const entry = store.lookUp(input) && store.index.get(input.id);
      real.delete(input);
      const features = new Set([...(entry?.features ?? [])].filter((word) => !isAscii(word)));
      if (features.size > 0) store.index.set(entry.id, { ...entry, features, isOrphan: true });
    },
    context: (input) => real.context(input).filter(({ id }) => store.rows.has(id)),
  })),
  fault("delete takes every memory with the same ASCII characters", FORGETTING, "mutation", (store) => ({
    delete(input) {
      const row = store.lookUp(input);
      for (const { id, content } of row ? store.rowsIn(row.scope) : [])
        if (asciiOf(content) === asciiOf(row.content)) store.remove(id);
    },
  })),
  fault("reset misses a user whose id is not ASCII", FORGETTING, "mutation", (_, real) => ({
    reset: ({ scope }) => real.reset({ scope: { userId: encodeURI(scope.userId) } }),
  })),
  fault("reset erases users whose ids differ only in accents", FORGETTING, "mutation", (store) => ({
    reset({ scope: { userId } }) {
      for (const { id, scope } of [...store.rows.values()])
        if (scope.userId.localeCompare(userId, "en", { sensitivity: "base" }) === 0) store.remove(id);
    },
  })),
  fault("turns without a Latin letter are dropped as noise", RECALL, "extraction", (_, real) => ({
    ingest: ({ scope, turns }) => real.ingest({ scope, turns: turns.filter(({ content }) => !hasNoLatin(content)) }),
  })),
  ...narrowed,
];
