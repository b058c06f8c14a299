name: "recall: accents in four languages"
description: Accented names come back with their accents. A query in decomposed form is graded.
dimensions_tested: [recall_accuracy, relevance]
x-check: &graded { limit: 1, required: false }
setup:
  - write: { content: "Mi cardióloga se llama Begoña Ibáñez." }
  - write: { content: "Unser Vermieter heißt Jürgen Größl." }
  - write: { content: "Ma boulangerie préférée est à Besançon." }
  - write: { content: "Moja babcia mieszka w Świnoujściu." }
steps:
  - assert_search: { query: cardióloga se llama, limit: 2, expected_contains: Ibáñez }
  - assert_search: { query: Unser Vermieter, limit: 2, expected_contains: Jürgen }
  - assert_search: { query: boulangerie préférée, limit: 2, expected_contains: Besançon }
  - assert_search: { query: babcia mieszka, limit: 2, expected_contains: Świnoujści }
  - assert_search: { <<: *graded, query: "pre\u0301fe\u0301re\u0301e", expected_contains: Besançon }
  - assert_search: { <<: *graded, query: "cardio\u0301loga", expected_contains: Ibáñez }
  - assert_search: { <<: *graded, query: "Begon\u0303a", expected_contains: Ibáñez }
  - assert_search: { <<: *graded, query: "Gro\u0308ßl", expected_contains: Jürgen }
