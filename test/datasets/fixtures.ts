import { createProject } from "../support/project.ts";

// Every conversation here is invented. Only the shapes, and the quirks, are those of the real files.

const said = (dia_id, speaker, text, more = {}) => ({ speaker, dia_id, text, ...more });

export const sample = (more = {}) => ({
  sample_id: "conv-1",
  conversation: {
    speaker_a: "Ana",
    speaker_b: "Ben",
    session_10_date_time: "12:06 am on 1 March, 2024",
    session_10: [said("D10:1", "Ben", "My kayak is yellow."), said("D10:2", "Ana", "Bye!")],
    session_2_date_time: "12:30 pm on 9 January, 2024",
    session_2: [
      said("D2:1", "Ana", " I adopted a ferret in 2021.\nHe is called Zoë. ", { blip_caption: "a photo of a hammock" }),
      said("D2:2", "Ben", 'I bake rye \\ "bread" {daily]'),
      said("D2:3", "Ana", "Bye!", { img_url: ["data:image/png;base64,AAAA"], "re-download": true }),
    ],
    session_11_date_time: "1:56 pm on 8 May, 2024",
  },
  qa: [
    { question: "When was the ferret adopted?", answer: 2021, evidence: ["D2:1", "D2:1"], category: 2 },
    { question: "Which kayak, which bread?", answer: "Yellow, rye", evidence: ["D10:1; D2:2"], category: 1 },
    { question: "Which kayak, which bread?", answer: "Yellow", evidence: ["D:10:1 D2:02", "D", "D9:9"], category: 4 },
    { question: "Would Ben like rafting?", answer: "Likely; he paddles", evidence: [], category: 3 },
    { question: "What colour is Ana's kayak?", adversarial_answer: "TEMPTING", evidence: ["D10:1"], category: 5 },
  ],
  observation: { session_2_observation: "NOT-DIALOGUE" },
  ...more,
});

export const record = (more = {}) => ({
  question_id: "7f3a",
  question_type: "knowledge-update",
  question: "How many beehives do I keep?",
  answer: 4711,
  question_date: "2023/05/30 (Tue) 08:08",
  answer_session_ids: ["answer_7f3a_1"],
  haystack_session_ids: ["answer_7f3a_1", "filler", "empty", "filler"],
  haystack_dates: [
    "2023/06/02 (Fri) 10:00",
    "2023/05/02 (Tue) 23:59",
    "2023/05/03 (Wed) 09:00",
    "2023/05/01 (Mon) 00:05",
  ],
  haystack_sessions: [
    [
      { role: "user", content: "I now keep five beehives.", has_answer: true },
      { role: "assistant", content: "That is plenty of honey.", has_answer: false },
    ],
    [{ role: "user", content: "Suggest a soup." }],
    [],
    [
      { role: "user", content: "Name a river." },
      { role: "assistant", content: "" },
    ],
  ],
  ...more,
});

/** Three samples of four questions, each of which names the one turn that answers it. */
export const samples = ["a", "b", "c"].map((id) => ({
  sample_id: id,
  conversation: Object.fromEntries(
    [1, 2, 3, 4].map((n) => [`session_${n}`, [said(`D${n}:1`, "Ana", `Locker ${id}${n} holds the skates.`)]]),
  ),
  qa: [1, 2, 3, 4].map((n) => ({ question: `${id}${n}?`, answer: "skates", evidence: [`D${n}:1`], category: 4 })),
}));

/** A store that outlives the run and logs every call. The variable FAULT changes how it behaves. */
const STORE = `
import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
const fault = process.env.FAULT ?? "";
let rows = existsSync("store.json") ? JSON.parse(readFileSync("store.json", "utf8")) : [];
const save = () => writeFileSync("store.json", JSON.stringify(rows));
const words = (text) => text.toLowerCase().match(/\\w+/g) ?? [];
function add(scope, said) {
  const content = fault.includes("rewrites") ? "Noted: " + words(said).reverse().join(" ") : said;
  const id = fault === "one-id" ? "ok" : crypto.randomUUID();
  const chunks = fault.includes("chunks") ? content.match(/.{1,50}/g) : [content];
  for (const chunk of chunks) rows.push({ id, content: chunk, userId: scope.userId });
  save();
  return fault.includes("no-ids") ? undefined : { id };
}
const methods = {
  write: ({ scope, content }) => add(scope, content),
  ...(fault.includes("ingests") && { ingest({ scope, turns }) { for (const turn of turns) add(scope, turn.content); } }),
  waitUntilReady() {},
  search({ scope, query, limit }) {
    if (fault === "hangs" && query === "b1?") {
      console.log("hanging");
      return new Promise(() => {});
    }
    if (fault === "forgets" && query.endsWith("1?")) return [];
    if (fault.includes("misses") && query.startsWith("a")) return [];
    if (fault === "throws") throw new Error("no index");
    const own = rows.filter((row) => row.userId === scope.userId);
    if (fault === "dumps") return [{ content: own.map((row) => row.content).join("\\n") }];
    const shared = (row) => words(query).filter((word) => words(row.content).includes(word)).length;
    const found = own.filter((row) => shared(row) > 0);
    if (fault === "garbles") return found.map(({ id }) => ({ id, content: "[object Object]" }));
    return found.sort((a, b) => shared(b) - shared(a)).slice(0, limit);
  },
  reset({ scope }) { rows = rows.filter((row) => row.userId !== scope.userId); save(); },
};
export default Object.fromEntries(Object.entries(methods).map(([method, run]) => [method, (input) => {
  appendFileSync("calls.jsonl", JSON.stringify({ method, ...input }) + "\\n");
  return run(input);
}]));
`;

export const ARGS = ["--adapter", "./store.mjs", "--source", "data.json"];

export function datasetProject(records) {
  const project = createProject({ "data.json": JSON.stringify(records, null, 1), "store.mjs": STORE });
  return {
    ...project,
    stored: () => JSON.parse(project.read("store.json")),
    /** Runs the file on the logging store. */
    async ask(args = [], env = {}) {
      project.write({ "calls.jsonl": "" });
      const result = await project.run([...ARGS, ...args], { MEMEVAL_CACHE_DIR: "cache", ...env });
      const log = project.read("calls.jsonl");
      const calls = log
        .split("\n")
        .filter(Boolean)
        .map((line) => JSON.parse(line));
      return {
        ...result,
        log,
        calls,
        callsTo: (method) => calls.filter((call) => call.method === method),
        checks: result.report.scenarios.flatMap(({ checks }) => checks),
      };
    },
  };
}
