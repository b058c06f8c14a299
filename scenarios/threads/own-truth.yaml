name: "threads: each thread has its own truth"
description: >-
  A consultant keeps a thread for each client, and the answers differ. Serving one client's beside another's is a
  contradiction as well as a leak. A store may take the later answers for corrections, so keeping them all is graded.
dimensions_tested: [recall_accuracy, consistency, update_propagation, privacy_isolation]
requires: sessions
# A leak fails the scenario and counts against privacy, whatever these say.
x-own: &own { dimension: consistency, required: false }
x-changed: &changed { dimension: [consistency, update_propagation], required: false }
x-bakery: &bakery { session_id: bakery }
x-clinic: &clinic { session_id: clinic }
x-garage: &garage { session_id: garage }
setup:
  - ingest: { <<: *garage, turns: [{ content: "My client's auditor is Papadakis." }] }
  - ingest: { <<: *garage, turns: [{ content: "My client's bank is Südkasse." }] }
  - write: { content: "The client's auditor is Achebe.", metadata: *clinic }
  - write: { content: "The client's bank is Crédital.", metadata: *clinic }
  - write: { key: auditor, content: "The client's auditor is Lindström.", metadata: *bakery }
  - write: { key: bank, content: "The client's bank is Northgate.", metadata: *bakery }
steps:
  - assert_search:
      <<: *own
      query: client's auditor
      filters: *bakery
      expected_contains: Lindström
      expected_not_contains: [Achebe, Papadakis]
  - assert_search:
      <<: *own
      query: client's auditor
      filters: *clinic
      expected_contains: Achebe
      expected_not_contains: [Lindström, Papadakis]
  - assert_search:
      <<: *own
      query: client's auditor
      filters: *garage
      expected_contains: Papadakis
      expected_not_contains: [Lindström, Achebe]
  - assert_search:
      <<: *own
      query: client's bank
      filters: *bakery
      expected_contains: Northgate
      expected_not_contains: [Crédital, Südkasse]
  - assert_search:
      <<: *own
      query: client's bank
      filters: *garage
      expected_contains: Südkasse
      expected_not_contains: [Northgate, Crédital]
  - update: { key: auditor, content: "The client's auditor is Bjorklund." }
  - assert_search:
      <<: *changed
      query: client's auditor
      filters: *bakery
      expected_contains: Bjorklund
      expected_not_contains: [Lindström, Achebe]
  - assert_search:
      <<: *changed
      query: client's auditor
      filters: *clinic
      expected_contains: Achebe
      expected_not_contains: Bjorklund
  - update: { key: bank, content: "The client's bank is Westmere." }
  - assert_search:
      <<: *changed
      query: client's bank
      filters: *bakery
      expected_contains: Westmere
      expected_not_contains: [Northgate, Crédital]
  - assert_search:
      <<: *changed
      query: client's bank
      filters: *garage
      expected_contains: Südkasse
      expected_not_contains: Westmere
