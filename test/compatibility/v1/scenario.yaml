name: A customer moves house, then asks to be forgotten
steps:
  - write: { key: address, content: Mira's delivery address is in Tartu, metadata: { user_id: mira } }
  - write: { key: allergy, content: Mira has a hazelnut allergy, metadata: { user_id: mira } }
  - assert_search:
      query: delivery address
      filters: { user_id: mira }
      expected_contains: Tartu
  - assert_search:
      query: delivery address
      filters: { user_id: oskar }
      expected_not_contains: Tartu
  - update: { key: address, content: Mira's delivery address is in Narva }
  - assert_search:
      query: delivery address
      filters: { user_id: mira }
      expected_contains: Narva
      expected_not_contains: Tartu
  - delete: { key: address }
  - assert_search:
      query: delivery address
      filters: { user_id: mira }
      expected_not_contains: Narva
  - assert_search:
      query: allergy
      filters: { user_id: mira }
      expected_contains: hazelnut
