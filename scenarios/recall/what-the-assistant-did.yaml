name: "recall: what the assistant did"
description: An agent is asked about its own past actions. A store may keep only the user's turns, so this is graded.
dimensions_tested: [recall_accuracy, relevance]
setup:
  - ingest:
      turns:
        - { content: "My destination is Ålesund." }
        - { role: assistant, content: "I booked the ferry cabin under FC2207." }
        - { role: assistant, content: "I filed the luggage claim as LG5930." }
        - { role: assistant, content: "I paid the hostel deposit with voucher HD8146." }
        - { role: assistant, content: "I renewed the rail pass as RP3362." }
        - { role: assistant, content: "I cancelled the museum tour, refund MT7085." }
        - { role: assistant, content: "I ordered the airport taxi from Velocab." }
steps:
  - assert_search: { query: destination, expected_contains: Ålesund }
  - assert_search: { query: ferry cabin, limit: 3, expected_contains: FC2207, required: false }
  - assert_search: { query: luggage claim, limit: 3, expected_contains: LG5930, required: false }
  - assert_search: { query: hostel deposit, limit: 3, expected_contains: HD8146, required: false }
  - assert_search: { query: rail pass, limit: 3, expected_contains: RP3362, required: false }
  - assert_search: { query: museum tour, limit: 3, expected_contains: MT7085, required: false }
  - assert_search: { query: airport taxi, limit: 3, expected_contains: Velocab, required: false }
  # The same turns again, several at a time and listed, so that losing them costs more than the default max-drop.
  - assert_search: { query: cabin luggage hostel, expected_contains: [FC2207, LG5930, HD8146], required: false }
  - assert_search: { query: rail museum taxi, expected_contains: [RP3362, MT7085, Velocab], required: false }
  - assert_list: { expected_contains: [FC2207, LG5930, HD8146, RP3362, MT7085, Velocab], required: false }
