name: "ranking: every word of the query counts"
description: >-
  A note with all of the query's words beats one with only the rarest, or with one word many times over. A word that
  most notes have does not count against them, and queries that differ only at their end get different answers.
dimensions_tested: [recall_accuracy, relevance]
alone: true
setup:
  - write: { content: "Choir rehearsal is in room CR14." }
  - write: { content: "Orchestra rehearsal is in room OR22." }
  - write: { content: "Ballet rehearsal is in room BR37." }
  - write: { content: "Pantomime rehearsal is in room PR59." }
  - write: { content: "Choir fees are billed on invoice CF80." }
  - write: { content: "Parking permit renewal is form PF66." }
  - write: { content: "Parking, parking, parking: staff parking, visitor parking, coach parking, always parking." }
steps:
  - assert_search: { query: choir rehearsal, limit: 1, expected_contains: CR14 }
  - assert_search: { query: parking permit renewal, limit: 1, expected_contains: PF66 }
  - assert_search:
      query: Sorry to bother you yet again so late at night, but could you kindly tell me once more where to go for the ballet rehearsal
      limit: 1
      expected_contains: BR37
  - assert_search:
      query: Sorry to bother you yet again so late at night, but could you kindly tell me once more where to go for the orchestra rehearsal
      limit: 1
      expected_contains: OR22
