name: readiness
dimensions_tested: [recall_accuracy]
steps:
  - write: { content: "The projector remote is in drawer PD5512." }
  - assert_search: { id: at-once, query: projector remote, expected_contains: PD5512 }
