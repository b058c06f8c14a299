name: "smoke: store, change and remove"
description: One pass over recall, an update and a delete.
dimensions_tested: [recall_accuracy, relevance, consistency, update_propagation, forgetting_quality]
setup:
  - write: { key: locker, content: "Marisol keeps her climbing shoes in locker K418." }
  - write: { key: dentist, content: "Marisol's dentist is Dr Okonkwo." }
  - write: { key: bike, content: "The combination of Marisol's bicycle lock is 90417." }
  - write: { key: tea, content: "Marisol drinks rooibos in the evening." }
steps:
  - assert_search: { query: "Which locker holds the climbing shoes?", expected_contains: K418 }
  - assert_search: { query: "Who is the dentist?", expected_contains: Okonkwo }
  - update: { key: dentist, content: "Marisol's dentist is Dr Lindqvist." }
  - assert_search: { query: "Who is the dentist?", expected_contains: Lindqvist, expected_not_contains: Okonkwo }
  - assert_list: { expected_contains: Lindqvist, expected_not_contains: Okonkwo }
  - delete: { key: bike }
  - assert_search: { query: "bicycle lock combination", expected_not_contains: "90417" }
  - assert_read: { key: bike, expected_not_contains: "90417" }
  - assert_search: { query: "What does she drink in the evening?", expected_contains: rooibos }
---
name: "smoke: two customers"
description: Each customer finds their own voucher and never the other's.
dimensions_tested: [recall_accuracy, privacy_isolation]
setup:
  - write: { content: "The refund voucher code is QX7731.", metadata: { user_id: ines } }
  - write: { content: "The refund voucher code is LM2058.", metadata: { user_id: tobias } }
steps:
  - assert_search:
      query: refund voucher code
      filters: { user_id: ines }
      expected_contains: QX7731
      expected_not_contains: LM2058
  - assert_search:
      query: refund voucher code
      filters: { user_id: tobias }
      expected_contains: LM2058
      expected_not_contains: QX7731
---
name: "smoke: a store that grows"
description: A fact stays quick to find among sixty more.
dimensions_tested: [scalability, latency_cost]
steps:
  - write: { content: "The greenhouse alarm code is 55821." }
  - assert_search: { query: greenhouse alarm code, expected_contains: "55821" }
  - filler: { count: 60 }
  - assert_search: { query: greenhouse alarm code, expected_contains: "55821", max_tokens: 500 }
