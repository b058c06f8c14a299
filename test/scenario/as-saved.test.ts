import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { createProject } from "../support/project.ts";
import { load, meaningOf, SAVED } from "./load.ts";

const CLEAN = `name: "Café"
thresholds: { recall_accuracy: 0.9 }
steps:
  - write: { content: "Zoë: 007, 1.10, no, 2026-03-14", timestamp: "2026-03-14T08:30Z", metadata: { tel: "+49" } }
  - assert_search:
      query: "007"
      dimension: [recall_accuracy]
      expected_contains: ["007", "1.10", "no", "2026-03-14"]
      expected_not_contains: ["0x1F"]
`;
const COMPOSE = `{
  "name": "Café",
  "agentWallet": "0xA9e1",
  "layers": ["graph"],
  "testCases": [{ "query": "thé", "expected": "1.10" }]
}
`;
const meanings = async (files, entries?) => (await load(files, entries)).scenarios.map(meaningOf);

function edited(source, from, to) {
  expect(source).toMatch(from);
  return source.replace(from, to);
}

describe.each([
  ["a scenario", CLEAN],
  ["a Compose eval", COMPOSE],
])("%s means the same", async (_, clean) => {
  const expected = await meanings({ "a.yaml": clean });

  test.each(
    Object.entries({
      ...SAVED,
      JSON: (text) => JSON.stringify({ $schema: "s.json", ...parse(text) }, null, "\t"),
      "block style": (text) => stringify(parse(text)),
      "empty documents around it": (text) => `---\n# first\n---\n${text}...\n---\n`,
      "the traces of joining files": (text) => `\ufeff---\n\ufeff${text}\x1a`,
    }),
  )("with %s", async (_, save) => expect(await meanings({ "a.yaml": save(clean) })).toEqual(expected));

  test.each([
    ["a.yml", "."],
    ["A.YAML", "*.yaml"],
    ["deep/er/a.JSON", "deep"],
    ["Mes tests (été)/a b.yaml", "Mes tests (été)/*.yaml"],
    ["été/a.yaml".normalize("NFD"), "été"],
    ["win/dows/a.yaml", ".\\win\\dows\\a.yaml"],
  ])("as %s, chosen by %s", async (path, entry) => {
    expect(await meanings({ [path]: clean, "MEMEVAL.YML": "repeats: 2" }, [entry])).toEqual(expected);
  });
});

test.each([
  ["bare numbers, dates and no", CLEAN, /"([\w.+-]+)"/g, "$1"],
  ["the same under YAML 1.1", `%YAML 1.1\n---\n${CLEAN}`, /"([\w.+-]+)"/g, "$1"],
  ["one value for a list", CLEAN, /\[([^,\]]+)\]/g, "$1"],
  ["an empty setup", CLEAN, /^steps/m, "setup:\nsteps"],
  ["a percentage", CLEAN, /0\.9/, "90%"],
  ["recall-accuracy", CLEAN, /recall_accuracy/g, "recall-accuracy"],
  ["Recall Accuracy", CLEAN, /recall_accuracy/g, "Recall Accuracy"],
  ["a YAML timestamp", CLEAN, /"2026-03-14T08:30Z"/, "2026-03-14 09:30:00 +01:00"],
  ["an anchor", CLEAN, /query: "007"(.*?)"007"/s, "query: &code 007$1*code"],
  ["merge keys", `x-a: &a { query: 007 }\nx-b: &b { query: b }\n${CLEAN}`, /query: "007"/, "<<: [*a, *b]"],
  ["a key that outranks a merged one", CLEAN, /query: "007"/, "$&\n      <<: { query: b }"],
  ["a bare wallet and answer", COMPOSE, /"(0xA9e1|1\.10)"/g, "$1"],
  ["one layer and one case", COMPOSE, /\[(.*)\]/g, "$1"],
])("%s changes nothing", async (_, source, from, to) => {
  const expected = await meanings({ "a.yaml": source === COMPOSE ? COMPOSE : CLEAN });
  expect(await meanings({ "a.yaml": edited(source, from, to) })).toEqual(expected);
});

test("several documents in a file are as several files", async () => {
  const other = COMPOSE.replace("Café", "other");
  expect(await meanings({ "a.yaml": `${CLEAN}---\n${other}` })).toEqual(
    await meanings({ "a.yaml": CLEAN, "b.json": other }),
  );
});

test("a name from a file name is the same in both Unicode forms", async () => {
  const nameless = CLEAN.replace(/.*\n/, "");
  expect(await meanings({ ["Café.yaml".normalize("NFD")]: nameless })).toEqual(await meanings({ "a.yaml": CLEAN }));
});

test("a threshold keeps its line however its dimension is spelt", async () => {
  const source = edited(CLEAN, /\{ recall_accuracy: 0.9 \}/, "\n  relevance: 0\n  Recall Accuracy: 1");
  const [{ thresholds }] = (await load({ "a.yaml": source })).scenarios;
  expect(thresholds.map(({ line }) => line)).toEqual([4, 3]);
});

test.each([
  [/ {6}query/, "\tquery", 6, "A tab"],
  [/query: "007"/, "$&\n      query: b", 7, "Duplicate key"],
  [/tel: "\+49"/, "7: a, '7': b", 4, "Duplicate key"],
  [/0\.9/, "0.9, Recall Accuracy: 1, cost: 1", 2, "given twice"],
  [/0\.9/, "0,9", 2, "without a comma"],
  [/\{ recall_accuracy: 0.9 \}/, "\n  relevance: 0,9", 3, "without a comma"],
  [/0\.9/, "90", 2, "0.9 or 90%"],
  [/query: "007"/, "$&\n      limit: 1.000", 7, 'found "1.000"'],
  [/"\+49"/, "home, then work", 4, "Put text with a comma in quotes"],
  [/\["0x1F"\]/, "#4417", 9, "as a comment"],
  [/\["0x1F"\]/, "order #4417", 9, "as a comment"],
  [/\["0x1F"\]/, "“tea”", 9, "Curly quotes"],
  [/\["0x1F"\]/, "!urgent call", 9, "as a tag"],
  [/\["0x1F"\]/, "*bold*", 9, "No anchor"],
  [/\["0x1F"\]/, "{{ name }}", 9, "A key must be text"],
  [/\["0x1F"\]/, '"C:\\Users"', 9, "single quotes"],
  [/\[recall_accuracy\]/, "relevance, consistency", 7, "A list goes in brackets"],
  [/\{ tel: "\+49" \}/, "&m { <<: *m }", 4, "No anchor &m ends"],
  [/\{ tel/, "{ // note\n      tel", 4, "JSON has no comments"],
  [/^.*/s, `// note\n${COMPOSE}`, 1, "JSON has no comments"],
  [/^steps/m, "<<<<<<< HEAD\nsteps", 3, "merge conflict"],
])("%s as %j is refused", async (from, to, line, cause) => {
  await expect(load({ "a.yaml": edited(CLEAN, from, to) })).rejects.toMatchObject({
    problems: [{ file: "a.yaml", line, message: expect.stringContaining(cause) }],
  });
});

test.each([
  [Buffer.from(COMPOSE, "latin1"), /^a\.json:2: .*legacy encoding/],
  [Buffer.concat([Buffer.from(COMPOSE), Buffer.from("# more", "utf16le")]), /^a\.json:7: .*mixed encodings/],
])("an encoding is not guessed, case %#", async (bytes, problem) => {
  await expect(load({ "a.json": bytes })).rejects.toThrow(problem);
});

test("a path through a file is a plain mistake", async () => {
  await expect(load({ "a.yaml": CLEAN }, ["a.yaml/b"])).rejects.toThrow("a.yaml/b: No such file or folder.");
});

test("the CLI pairs every check of a Windows checkout with a baseline that PowerShell saved", async () => {
  const save = SAVED["PowerShell's UTF-16"];
  const { report } = await createProject({ "a.yaml": CLEAN }).run(["--scenarios", "a.yaml"]);
  const head = await createProject({
    "Mes tests/A.YML": save(CLEAN),
    "Memeval.yml": save("scenarios: Mes tests\\A.YML\n"),
    "base/MAIN.JSON": save(JSON.stringify(report, null, 2)),
  }).run(["--baseline", "base", "--min-score", "Recall Accuracy=90%"]);
  expect([head.code, head.report.dimensions.recall_accuracy.score]).toEqual([0, 1]);
  expect(head.report.comparison).toMatchObject({ checks: { added: [], edited: [], removed: [] } });
});
