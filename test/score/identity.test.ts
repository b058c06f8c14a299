import { expect, test } from "vitest";
import { createProject } from "../support/project.ts";

const ORIGINAL = `name: tea
dimensions_tested: [recall_accuracy, relevance]
steps:
  - write: { key: tea, content: Ana drinks oolong }
  - assert_search: { query: drinks, expected_contains: oolong }
  - assert_search: { query: drinks, expected_contains: Ana }
`;

const REFORMATTED = `# With comments, other quoting and order, defaults spelled out and one more check.
dimensions_tested: [relevance, recall_accuracy]
name: "tea"
setup:
  - write:
      content: 'Ana drinks oolong'
      key: tea
steps:
  - assert_read: { key: tea, expected_contains: oolong }
  - assert_search:
      expected_contains: [oolong]
      limit: 10
      required: true
      query: drinks
  - assert_search: { query: drinks, expected_contains: Ana }
`;

async function identities(path, text) {
  const { report } = await createProject({ [path]: text }).run(["--scenarios", path]);
  return report.scenarios[0].checks.map(({ id, fingerprint }) => ({ id, fingerprint }));
}

test("ids survive edits, and fingerprints survive all but a change of meaning", async () => {
  const [original, moved, expectation, mutation] = await Promise.all([
    identities("a.yaml", ORIGINAL),
    identities("deep/b.yml", REFORMATTED),
    identities("a.yaml", ORIGINAL.replace("contains: oolong", "contains: drinks")),
    identities("a.yaml", ORIGINAL.replace("drinks oolong", "drinks hot oolong")),
  ]);
  const compared = (checks) =>
    checks
      .map(({ id, fingerprint }, at) => [id === original[at].id, fingerprint === original[at].fingerprint])
      .join(" ");

  expect(original[1].id).toBe(`${original[0].id}~2`);
  expect(moved.slice(1)).toEqual(original);
  expect(compared(expectation)).toBe("true,false true,true");
  expect(compared(mutation)).toBe("true,false true,false");
});
