export const LOCKER = `name: locker
steps:
  - write: { key: locker, content: The gym locker code is 4812 }
  - assert_search: { query: locker code, expected_contains: "4812" }
  - delete: { key: locker }
  - assert_search: { query: locker code, expected_not_contains: "4812" }
`;

export const PARKING = `name: parking
steps:
  - write: { content: The car is on level three }
  - assert_search: { query: car, expected_contains: three }
`;

export const THREADS = `name: threads
requires: sessions
steps:
  - write: { content: The bike is in the shed }
  - assert_search: { query: bike, expected_contains: shed }
`;
