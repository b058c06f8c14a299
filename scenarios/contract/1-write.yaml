# Every query here is a literal part of its memory, so that the plainest search passes.
name: write
dimensions_tested: [recall_accuracy]
steps:
  - write: { key: kettle, content: "The kettle warranty number is KW3081." }
  - write: { key: fern, content: "The office fern is named Ødegaard." }
  - assert_read: { id: by-id, key: kettle, expected_contains: KW3081, expected_not_contains: Ødegaard }
  - assert_list: { id: listed, expected_contains: [KW3081, Ødegaard] }
