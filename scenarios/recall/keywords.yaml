name: "recall: a support desk's notes by keyword"
description: >-
  Every note is found by its own words, wherever it came in the order of writing, and however the query is cased.
dimensions_tested: [recall_accuracy, relevance]
setup:
  - write: { key: router, content: "Halvard's router model is the Nimbus RX940." }
  - write: { content: "Halvard's billing contact is Perpetua Achterberg." }
  - write: { content: "Halvard's fibre contract renews in Brumaire tariff class." }
  - filler: { count: 6, seed: 11 }
  - write: { content: "Halvard's engineer visit was handled by Thaddeus." }
  - write: { content: "Halvard's loyalty discount reference is LD6620." }
  - write: { key: modem, content: "Halvard's spare modem sits in the Skarvik boathouse." }
steps:
  - assert_search: { query: spare modem, limit: 3, expected_contains: Skarvik }
  - assert_search: { query: router model, limit: 3, expected_contains: RX940 }
  - assert_search: { query: "Who is the billing contact?", limit: 5, expected_contains: Achterberg }
  - assert_search: { query: FIBRE CONTRACT, limit: 3, expected_contains: Brumaire }
  - assert_search: { query: thaddeus engineer, limit: 3, expected_contains: Thaddeus }
  - assert_search: { query: "please remind me about that loyalty discount", limit: 5, expected_contains: LD6620 }
  - assert_read: { key: router, expected_contains: RX940, expected_not_contains: Skarvik }
  - assert_read: { key: modem, expected_contains: Skarvik, expected_not_contains: RX940 }
  - assert_list: { expected_contains: [RX940, Achterberg, Brumaire, Thaddeus, LD6620, Skarvik] }
