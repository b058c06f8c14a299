import { FORGETTING, fault, PRIVACY, RECALL, RELEVANCE, UPDATES } from "../fault.ts";

/** Backends that do next to none of the job, and that a careless suite scores well. */
export const DEGENERATE_BACKENDS = [
  fault("search returns one blob of everything in scope", RELEVANCE, undefined, (store) => ({
    search: ({ scope }) => [
      {
        content: store
          .rowsIn(scope)
          .map(({ content }) => content)
          .join("\n"),
      },
    ],
  })),
  fault("search returns everything in scope", RELEVANCE, "retrieval", (_, real) => ({ search: real.listAll })),
  fault("search returns nothing", RECALL, "retrieval", () => ({ search: () => [] })),
  fault("nothing is ever returned", RECALL, undefined, () => ({
    search: () => [],
    context: () => [],
    listAll: () => [],
    read: () => null,
  })),
  fault("update and delete do nothing", [UPDATES, FORGETTING], "mutation", () => ({ update() {}, delete() {} })),
];

/** These are right about most things. Each is a small part of one dimension in eight, so neither can lose 0.15. */
export const NARROW_BACKENDS = [
  fault("search ignores the session", PRIVACY, "isolation", (_, real) => ({
    candidates: ({ scope: { sessionId, ...scope }, filters }) => real.candidates({ scope, filters }),
  })),
  fault("non-ASCII characters become `?`", RECALL, "extraction", (_, real) => ({
    save: (row) => real.save({ ...row, content: row.content.replace(/[^\0-~]/g, "?") }),
  })),
];
