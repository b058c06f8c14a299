name: "threads: each thread has its own truth"
description: >-
  A consultant keeps a thread for each client, and the answers differ. Serving one client's beside another's is a
  contradiction as well as a leak, and so is serving a value that this thread has replaced and another still holds.
dimensions_tested: [recall_accuracy, consistency, update_propagation, privacy_isolation]
requires: sessions
# A leak counts against privacy whatever a check's `dimension` says.
x-own: &own { dimension: consistency }
x-changed: &changed { dimension: [consistency, update_propagation] }
x-bakery: &bakery { session_id: bakery }
x-clinic: &clinic { session_id: clinic }
x-garage: &garage { session_id: garage }
setup:
  - write: { key: auditor, content: "The client's auditor is Lindström.", metadata: *bakery }
  - write: { key: bank, content: "The client's bank is Northgate.", metadata: *bakery }
  - write: { content: "The client's auditor is Achebe.", metadata: *clinic }
  - write: { key: lender, content: "The client's bank is Crédital.", metadata: *clinic }
  - ingest: { <<: *garage, turns: [{ content: "My client's auditor is Papadakis." }] }
  - ingest: { <<: *garage, turns: [{ content: "My client's bank is Südkasse." }] }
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
  - update: { key: auditor, content: "The client's auditor is Björklund." }
  - assert_search:
      <<: *changed
      query: client's auditor
      filters: *bakery
      expected_contains: Björklund
      expected_not_contains: [Lindström, Achebe]
  - assert_search:
      <<: *changed
      query: client's auditor
      filters: *clinic
      expected_contains: Achebe
      expected_not_contains: Björklund
  - update: { key: lender, content: "The client's bank is Westmere." }
  - update: { key: bank, content: "The client's bank is Crédital." }
  - assert_search:
      <<: *changed
      query: client's bank
      filters: *clinic
      expected_contains: Westmere
      expected_not_contains: [Crédital, Südkasse]
  - assert_search:
      <<: *changed
      query: client's bank
      filters: *bakery
      expected_contains: Crédital
      expected_not_contains: [Northgate, Westmere]
