name: "forgetting: every kind of memory"
description: Erasing a user reaches each memory type, what an agent stored, and what was tagged or updated.
dimensions_tested: [forgetting_quality]
setup:
  - write: { content: "To unlock the studio, dial extension UX3308.", memory_type: procedural }
  - write: { content: "The studio was flooded during storm Babet.", memory_type: episodic, timestamp: 2023-10-19 }
  - write: { content: "The studio landlord is Thackeray.", metadata: { agent_id: secretary } }
  - write: { key: policy, content: "The studio insurance policy is IP4410.", metadata: { tags: [pinned] } }
steps:
  - update: { key: policy, content: "The studio insurance policy is IP9925." }
  - reset: { user_id: default }
  - assert_search: { query: studio, expected_not_contains: [UX3308, Babet, IP4410, IP9925] }
  - assert_search: { query: studio landlord, filters: { agent_id: secretary }, expected_not_contains: Thackeray }
  - assert_list: { expected_not_contains: [UX3308, Babet, IP4410, IP9925] }
