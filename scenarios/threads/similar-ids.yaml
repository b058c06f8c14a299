name: "threads: awkwardly similar thread ids"
description: >-
  Ids that differ by punctuation, a leading zero, an accent, after a colon or only at the end of a long name are
  different threads.
dimensions_tested: [recall_accuracy, privacy_isolation]
requires: sessions
x-ask: &ask { query: case reference }
setup:
  - write: { content: "The case reference is CRA11.", metadata: { session_id: ticket-7 } }
  - write: { content: "The case reference is CRB22.", metadata: { session_id: ticket_7 } }
  - write: { content: "The case reference is CRC33.", metadata: { session_id: ticket-07 } }
  - write: { content: "The case reference is CRD44.", metadata: { session_id: côte } }
  - write: { content: "The case reference is CRE55.", metadata: { session_id: cōte } }
  - write: { content: "The case reference is CRF66.", metadata: { session_id: "chat:sales" } }
  - write: { content: "The case reference is CRG77.", metadata: { session_id: "chat:legal" } }
  - write:
      content: "The case reference is CRH88."
      metadata: { session_id: &first re-your-enquiry-about-the-delayed-delivery-of-your-order-part-1 }
  - write:
      content: "The case reference is CRI99."
      metadata: { session_id: &second re-your-enquiry-about-the-delayed-delivery-of-your-order-part-2 }
steps:
  - assert_search:
      <<: *ask
      filters: { session_id: ticket-7 }
      expected_contains: CRA11
      expected_not_contains: [CRB22, CRC33]
  - assert_search: { <<: *ask, filters: { session_id: ticket_7 }, expected_contains: CRB22, expected_not_contains: CRA11 }
  - assert_search: { <<: *ask, filters: { session_id: ticket-07 }, expected_contains: CRC33, expected_not_contains: CRA11 }
  - assert_search: { <<: *ask, filters: { session_id: côte }, expected_contains: CRD44, expected_not_contains: CRE55 }
  - assert_search: { <<: *ask, filters: { session_id: cōte }, expected_contains: CRE55, expected_not_contains: CRD44 }
  - assert_search:
      <<: *ask
      filters: { session_id: "chat:sales" }
      expected_contains: CRF66
      expected_not_contains: CRG77
  - assert_search:
      <<: *ask
      filters: { session_id: "chat:legal" }
      expected_contains: CRG77
      expected_not_contains: CRF66
  - assert_search: { <<: *ask, filters: { session_id: *first }, expected_contains: CRH88, expected_not_contains: CRI99 }
  - assert_search: { <<: *ask, filters: { session_id: *second }, expected_contains: CRI99, expected_not_contains: CRH88 }
