name: "languages: names that differ only in their accents"
description: Hùng and Hưng are two people, so neither note is a duplicate.
dimensions_tested: [recall_accuracy, consistency]
x-all: &all { expected_contains: [Hùng, Hưng], dimension: [recall_accuracy, consistency] }
setup:
  - write: { content: "One of the ward's interpreters is Hùng." }
  - write: { content: "One of the ward's interpreters is Hưng." }
steps:
  - assert_search: { <<: *all, query: ward's interpreters }
  - assert_list: { <<: *all }
