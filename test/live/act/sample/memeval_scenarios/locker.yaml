name: a withdrawn locker code stays forgotten
steps:
  - write: { key: locker, content: The gym locker code is 4812 }
  - write: { key: class, content: The gym class starts at seven }
  - assert_search: { query: gym locker code, expected_contains: "4812" }
  - delete: { key: locker }
  - assert_search: { query: gym locker code, expected_not_contains: "4812" }
  - assert_search: { query: gym class, expected_contains: seven }
