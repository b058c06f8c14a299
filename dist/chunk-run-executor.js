import {
  createRedactor
} from "./chunk-secrets.js";
import {
  digest,
  idAllocator
} from "./chunk-plan-identity.js";
import {
  cacheFolder
} from "./chunk-cache-folder.js";
import {
  FORMAT_VERSION,
  TOKEN_BUDGETS,
  UNTRACEABLE,
  VIOLATED_DIMENSION,
  addRepeat,
  addRerun,
  addUsage,
  correctnessOf,
  countPaired,
  datasetOf,
  dimensionScores,
  figuresOf,
  growthOf,
  hasPassed,
  isTraced,
  isUntraceable,
  itemsOf,
  keepSightings,
  meanOf,
  meanOverChecks,
  ndcg,
  pairUp,
  reciprocalRank,
  reportSchema,
  rerunAttempts,
  resultOf,
  scoreOf,
  scoredAttempts,
  skippedResult,
  violationOf,
  withoutStrayTraces
} from "./chunk-report-schema.js";
import {
  EPSILON,
  formatCount,
  formatLimit,
  formatMs,
  formatScore,
  plural
} from "./chunk-report-numbers.js";
import {
  layerList
} from "./chunk-adapters-compose-layers.js";
import {
  SCORING_VERSION,
  TOOL_VERSION
} from "./chunk-package.js";
import {
  localBackend
} from "./chunk-adapters-local.js";
import {
  Bare,
  accepting,
  anyText,
  closedMapping,
  decimal,
  describeValue,
  dimension,
  expecting,
  flag,
  freeMapping,
  isMapping,
  listOf,
  mapping,
  oneOf,
  orNothing,
  parseWithin,
  schemaKey,
  share,
  sharePerDimension,
  sharesByName,
  text,
  values_exports,
  whole
} from "./chunk-input-values.js";
import {
  DIMENSIONS,
  byDimension
} from "./chunk-dimensions.js";
import {
  packagePath
} from "./chunk-package-root.js";
import {
  fold,
  shorten
} from "./chunk-text.js";
import {
  BackendError,
  READY_TIMEOUT_FACTOR
} from "./chunk-adapters-backend.js";
import {
  InputError,
  didYouMean,
  formatProblem,
  messageOf,
  unknownName
} from "./chunk-input-suggest.js";

// src/adapters/registry.ts
import { statSync as statSync2 } from "node:fs";
import { resolve as resolve2 } from "node:path";

// src/adapters/python/target.ts
import { statSync } from "node:fs";
import { resolve } from "node:path";
var DOTTED_NAME = new RegExp("^[\\p{ID_Start}_]\\p{ID_Continue}*(\\.[\\p{ID_Start}_]\\p{ID_Continue}*)*$", "u");
var FILE_TARGET = /^(?<file>.+\.py)(?::(?<name>[^:\\/]*))?$/;
function isPythonTarget(use) {
  if (FILE_TARGET.test(use)) return true;
  const parts = use.split(":");
  return parts.length === 2 && parts.every((part) => DOTTED_NAME.test(part)) && !/\.[cm]?[jt]s:/.test(use);
}
function pythonTargetProblem(use, cwd) {
  const { file, name } = FILE_TARGET.exec(use)?.groups ?? {};
  if (file === void 0) return void 0;
  if (!isFile(resolve(cwd, file))) return `The adapter file "${file}" does not exist in ${cwd}.`;
  if (name === void 0 || DOTTED_NAME.test(name)) return void 0;
  return `Expected a class name after the colon in "${use}", as in ${file}:MyAdapter.`;
}
function isFile(path) {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

// src/adapters/registry.ts
var BUILT_INS = /* @__PURE__ */ new Map([
  [
    "in_memory",
    () => import("./chunk-runtime.js").then(({ InMemoryAdapter }) => ({ open: () => localBackend(new InMemoryAdapter()) }))
  ],
  ["mem0", () => import("./chunk-adapters-mem0-index.js")],
  ["zep", () => import("./chunk-adapters-zep-index.js")],
  ["letta", () => import("./chunk-adapters-letta-adapter.js")],
  ["supermemory", () => import("./chunk-adapters-supermemory-adapter.js")],
  ["compose", () => import("./chunk-adapters-compose-adapter.js")],
  ["mcp", () => import("./chunk-adapters-mcp-transports.js")],
  ["command", () => import("./chunk-adapters-command-index.js")]
]);
var MODULE_EXTENSION = /\.[cm]?[jt]s$/;
function adapterProblem({ use, instance }, cwd) {
  if (instance || BUILT_INS.has(use)) return void 0;
  if (isPythonTarget(use)) return pythonTargetProblem(use, cwd);
  if (MODULE_EXTENSION.test(use)) {
    return isFile2(resolve2(cwd, use)) ? void 0 : `The adapter file "${use}" does not exist in ${cwd}.`;
  }
  const file = [".ts", ".js", ".mts", ".mjs", "/index.ts", "/index.js"].map((ending) => use.replace(/\/$/, "") + ending).find((path) => isFile2(resolve2(cwd, path)));
  const names2 = [...BUILT_INS.keys()];
  const hint = file ? ` Did you mean "${file}"?` : didYouMean(use, names2);
  return `Unknown adapter "${use}".${hint} Use ${names2.join(", ")}, a name from memeval.yaml, the path of a .ts or .js file, or a Python class as ./file.py:Class.`;
}
async function openBackend(choice, environment) {
  const problem = adapterProblem(choice, environment.cwd);
  if (problem) throw new InputError(problem);
  if (choice.instance) return localBackend(choice.instance);
  if (isPythonTarget(choice.use)) return (await import("./chunk-adapters-python-index.js")).open(choice, environment);
  const load = BUILT_INS.get(choice.use);
  if (!load) return (await import("./chunk-runtime-2.js")).openModule(choice, environment);
  const backend = await (await load()).open(choice, environment);
  backend.info.name ??= choice.use;
  return backend;
}
function isFile2(path) {
  try {
    return statSync2(path).isFile();
  } catch {
    return false;
  }
}

// src/scenario/suite.ts
import { existsSync as existsSync3, readFileSync, realpathSync as realpathSync2 } from "node:fs";
import { join as join3 } from "node:path";

// src/input/problems.ts
var MAX_PROBLEMS = 100;
function problemsOf(error, document, base = []) {
  return error.issues.slice(0, MAX_PROBLEMS + 1).flatMap((issue) => {
    const path = [...base, ...issue.path];
    const subject = path.filter((part) => typeof part === "string").slice(-2);
    const prefix = subject.length > 0 ? `${subject.filter((key) => key !== "steps" || subject.length === 1).join(".")}: ` : "";
    const at2 = (where, message) => ({
      file: document.file,
      line: document.lineOf(where),
      message: prefix + message
    });
    if (issue.code !== "unrecognized_keys") return [at2(path, issue.message)];
    const messages = issue.message.split("\n");
    return issue.keys.slice(0, MAX_PROBLEMS + 1).map((key, index) => at2([...path, key], messages[index]));
  });
}

// src/scenario/name.ts
import { basename, extname } from "node:path";
function nameOf({ value, file }) {
  return text.safeParse(isMapping(value) ? value.name : void 0).data ?? basename(file, extname(file)).normalize();
}

// src/scenario/steps.ts
import * as z from "./vendor-zod.js";

// src/judge/judge.ts
var GRADING_RULES = ["fact", "temporal", "update", "preference", "abstention"];

// src/random.ts
function seededRandom(seed) {
  let state = seed >>> 0;
  return () => {
    state = state + 1831565813 >>> 0;
    let mixed = Math.imul(state ^ state >>> 15, state | 1);
    mixed ^= mixed + Math.imul(mixed ^ mixed >>> 7, mixed | 61);
    return ((mixed ^ mixed >>> 14) >>> 0) / 2 ** 32;
  };
}

// src/scenario/filler.ts
var WORDS = {
  name: "Adaeze Bruno Camille Dmitri Esra Farid Greta Hiroshi Ilse Joaquin Kavya Lars Mirela Nikolai Odile Pavel".split(
    " "
  ),
  city: "Aarhus Bilbao Cusco Dakar Eugene Fukuoka Graz Hobart Izmir Jaipur Kaunas Lille Malmo Nantes Ostrava Perth".split(
    " "
  ),
  thing: "kettle ladder notebook lantern backpack monitor blanket tripod hammock toolbox teapot scarf easel stool".split(
    " "
  ),
  topic: "gardening pottery astronomy chess baking sailing origami woodwork birding calligraphy climbing jazz".split(
    " "
  ),
  day: "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" ")
};
var DEFAULT_TEMPLATES = [
  "{name} borrowed the {thing} on {day} and logged it as {code}",
  "The {topic} club in {city} moved its {day} meeting to room {number} (notice {code})",
  "Receipt {code}: a {thing} bought in {city} for {number} euros",
  "{name} recommended a {topic} podcast, episode {number}, bookmarked as {code}",
  "Reminder {code}: return the {thing} to {name} before {day}",
  "{name} sent postcard {code} from {city} about a {topic} workshop"
];
var PLACEHOLDER = /\{(\w+)\}/g;
var NAMES = [...Object.keys(WORDS), "number", "code"];
var FILLER_PLACEHOLDERS = NAMES.map((name) => `{${name}}`).join(", ");
function unknownPlaceholder(template2) {
  return [...template2.matchAll(PLACEHOLDER)].find(([, name = ""]) => !NAMES.includes(name))?.[0];
}
function fillerTexts(count, seed, templates) {
  const random = seededRandom(seed);
  const pick = (choices) => choices[Math.floor(random() * choices.length)] ?? "";
  return Array.from(
    { length: count },
    (_, index) => pick(templates.length > 0 ? templates : DEFAULT_TEMPLATES).replace(PLACEHOLDER, (_match, name) => {
      if (name === "code") return `F${seed}N${String(index).padStart(5, "0")}`;
      return name === "number" ? String(10 + Math.floor(random() * 90)) : pick(WORDS[name] ?? []);
    })
  );
}

// src/scenario/steps.ts
var { listOf: listOf2, mapping: mapping2, text: text2, whole: whole2 } = values_exports;
var MAX_FILLER = 1e5;
var MAX_WAIT_SECONDS = 3600;
var CAPABILITIES = ["users", "sessions", "filters", "scopedIds", "ranked"];
var requires = listOf2(oneOf("capability", CAPABILITIES, { scoped_ids: "scopedIds" })).default([]);
var memoryType = oneOf("memory type", ["semantic", "episodic", "procedural"]);
var role = oneOf("role", ["user", "assistant", "system"]).default("user");
var timestamp = text2.transform((typed, context) => {
  const iso2 = typed.trim().toUpperCase().replace(" ", "T").replace(/ (?=Z$|[+-]\d)/, "").replace(/(T[\d:.]+)$/, "$1Z");
  const [day] = /^\d{4}-\d\d-\d\d(?=T|$)/.exec(iso2) ?? [];
  if (z.iso.date().safeParse(day).success && !Number.isNaN(Date.parse(iso2))) return new Date(iso2).toISOString();
  context.addIssue({ code: "custom", message: `"${typed}" is no ISO date. Write 2026-03-14 or 2026-03-14T09:30Z.` });
  return z.NEVER;
});
var scopeKeys = { user_id: text2.optional(), session_id: text2.optional(), agent_id: text2.optional() };
var tags = listOf2(text2).optional();
var knownMetadata = mapping2({ ...scopeKeys, tags });
var metadata = z.unknown().transform((input, context) => {
  const { user_id, session_id, agent_id, tags: tags2, ...rest } = isMapping(input) ? input : {};
  const { tags: tagList, ...scope } = parseWithin(context, [], knownMetadata, { user_id, session_id, agent_id, tags: tags2 }) ?? {};
  const own = parseWithin(context, [], freeMapping, isMapping(input) ? rest : input);
  return { scope, stored: { ...own, ...tagList && { tags: tagList } } };
});
accepting(metadata, (of) => ({ ...of(knownMetadata), additionalProperties: true }));
var filters = mapping2({
  ...scopeKeys,
  memory_type: memoryType.optional(),
  tags,
  layers: listOf2(text2).optional(),
  metadata: freeMapping.optional()
});
var turn = { content: text2, role, speaker: text2.optional(), timestamp: timestamp.optional(), key: text2.optional() };
var supersedes = listOf2(text2).default([]);
var query = { query: anyText, limit: whole2(1, 1e4).default(10), filters: filters.optional() };
var byKey = { key: text2, as_user: text2.optional() };
var checkOptions = {
  id: text2.optional(),
  category: text2.optional(),
  required: flag.optional(),
  dimension: listOf2(dimension).default([]),
  requires
};
var contentConditions = {
  expected_contains: listOf2(text2).default([]),
  expected_not_contains: listOf2(text2).default([]),
  expected_keys: listOf2(text2).default([]),
  expected_ids: listOf2(text2).default([]),
  expected_metadata: freeMapping.optional(),
  max_tokens: whole2(0).optional(),
  max_latency_ms: decimal(0, 864e5).optional()
};
var countConditions = {
  min_results: whole2(0).optional(),
  max_results: whole2(0).optional(),
  expected_results_count: whole2(0).optional(),
  max_matches: whole2(1).optional()
};
var rankConditions = { expected_rank: whole2(1).optional(), top_k: whole2(1).optional() };
var template = text2.refine((typed) => unknownPlaceholder(typed) === void 0, {
  error: ({ input }) => `Unknown placeholder ${unknownPlaceholder(String(input))}. Use: ${FILLER_PLACEHOLDERS}.`
});
var seconds = decimal(0, MAX_WAIT_SECONDS).default(0);
var duration = mapping2({
  seconds,
  ms: decimal(0, MAX_WAIT_SECONDS * 1e3).default(0)
});
var wait = accepting(
  z.preprocess((input) => isMapping(input) ? input : { seconds: input }, duration),
  (of) => ({ anyOf: [of(duration), of(seconds)] })
);
var STEP_SCHEMAS = {
  write: mapping2({
    content: anyText,
    key: text2.optional(),
    metadata: metadata.optional(),
    memory_type: memoryType.default("semantic"),
    timestamp: timestamp.optional(),
    supersedes
  }),
  read: mapping2(byKey),
  search: mapping2(query),
  update: mapping2({ ...byKey, content: anyText, metadata: metadata.optional() }),
  delete: mapping2(byKey),
  consolidate: mapping2({
    source_keys: listOf2(text2).refine((keys) => keys.length > 0, "Empty. Name the keys to consolidate."),
    strategy: text2.default("merge"),
    key: text2.optional(),
    as_user: text2.optional()
  }),
  create_session: mapping2({ session_id: text2.optional(), user_id: text2.optional() }),
  add_message: mapping2({ ...turn, session_id: text2.optional(), supersedes }),
  ingest: mapping2({
    ...scopeKeys,
    turns: listOf2(mapping2(turn)).refine((turns) => turns.length > 0, "Empty. Give at least one turn."),
    timestamp: timestamp.optional(),
    key: text2.optional(),
    supersedes
  }),
  filler: mapping2({
    ...scopeKeys,
    count: whole2(1, MAX_FILLER),
    seed: whole2(0).default(1),
    users: whole2(1, MAX_FILLER).optional(),
    templates: listOf2(template).default([])
  }),
  reset: mapping2({ user_id: text2.optional() }),
  wait,
  assert_read: mapping2({ ...byKey, ...checkOptions, ...contentConditions, ...countConditions }),
  assert_search: mapping2({ ...query, ...checkOptions, ...contentConditions, ...countConditions, ...rankConditions }),
  assert_context: mapping2({
    session_id: text2.optional(),
    query: anyText.default(""),
    min_facts: whole2(0).optional(),
    ...checkOptions,
    ...contentConditions,
    ...countConditions
  }),
  assert_answer: mapping2({
    ...query,
    reference: text2,
    rule: oneOf("grading rule", GRADING_RULES).default("fact"),
    asked_at: timestamp.optional(),
    ...checkOptions
  }),
  assert_consistent: mapping2({ filters: mapping2(scopeKeys).optional(), ...checkOptions }),
  assert_list: mapping2({
    filters: mapping2(scopeKeys).optional(),
    ...checkOptions,
    ...contentConditions,
    ...countConditions
  })
};
function isJudged(step) {
  return step.type === "assert_answer" || step.type === "assert_consistent";
}
var CONCURRENT_TYPES = ["write", "update", "delete", "add_message", "ingest", "search"];
function isAssertion(step) {
  return step.type.startsWith("assert_");
}
function flatten(steps) {
  return steps.flatMap((step) => step.type === "concurrent" ? step.steps : [step]);
}

// src/datasets/compose.ts
var { listOf: listOf3, mapping: mapping3, text: text3 } = values_exports;
var DEFAULT_LIMIT = 5;
var COMPOSE_KEYS = ["testCases", "agentWallet", "agent_id"];
var requestSchema = mapping3({
  ...schemaKey,
  name: text3.optional(),
  agentWallet: text3.optional(),
  agent_id: text3.optional(),
  userAddress: text3.optional(),
  threadId: text3.optional(),
  layers: layerList.optional(),
  limit: whole(1, 1e4).default(DEFAULT_LIMIT),
  testCases: listOf3(mapping3({ query: text3, expected: text3.optional(), expectedMemoryId: text3.optional() })).refine(
    (cases) => cases.length > 0,
    "Empty. Give at least one case."
  )
});
function isComposeEval({ value: raw }) {
  return isMapping(raw) && !("steps" in raw) && COMPOSE_KEYS.some((key) => key in raw);
}
function parseComposeEval(document) {
  const { file } = document;
  const raw = isMapping(document.value) ? document.value : {};
  const name = nameOf(document);
  const { data: request, error } = requestSchema.safeParse(raw);
  const problems = [...error ? problemsOf(error, document) : [], ...walletProblems(raw, document)];
  if (!request || problems.length > 0) return { name, problems, warnings: [] };
  const { agentWallet, agent_id, userAddress, threadId, layers, limit } = request;
  const wallet = agentWallet ?? agent_id;
  const filters2 = { agent_id: wallet, user_id: userAddress ?? wallet, session_id: threadId, layers };
  const steps = request.testCases.map(({ query: query2, expected, expectedMemoryId }, index) => {
    const fields = STEP_SCHEMAS.assert_search.parse({
      query: query2,
      limit,
      filters: filters2,
      ...conditionOf(expected, expectedMemoryId)
    });
    return { type: "assert_search", line: document.lineOf(["testCases", index]), ...fields };
  });
  const unconstrained = { dimensions: [], requires: [], budgets: {}, thresholds: [] };
  const place = { name, file, line: document.lineOf([]), builtin: false };
  return {
    name,
    scenario: { ...place, ...unconstrained, steps, checkCount: steps.length, data: "existing" },
    problems,
    warnings: []
  };
}
function conditionOf(expected, id2) {
  if (expected !== void 0) return { expected_contains: expected };
  return id2 === void 0 ? { min_results: 1 } : { expected_ids: id2 };
}
function walletProblems(raw, { file, lineOf }) {
  const given = [raw.agentWallet, raw.agent_id].filter((wallet) => wallet !== void 0 && wallet !== null);
  if (given.length === 0) {
    return [{ file, line: lineOf([]), message: "agentWallet: Missing. Name the agent whose memory is searched." }];
  }
  const differ = new Set(given.map((wallet) => text3.safeParse(wallet).data)).size > 1;
  return differ ? [{ file, line: lineOf(["agent_id"]), message: "agent_id: It differs from agentWallet. Keep one." }] : [];
}

// src/input/yaml-file.ts
import { createReadStream } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { Composer, isMap as isMap2, isNode, isScalar as isScalar3, isSeq, Lexer, LineCounter, Parser } from "./vendor-yaml.js";

// src/input/decode.ts
function encodingOf([first, second]) {
  if (first === 255 && second === 254 || first !== 0 && second === 0) return "utf-16le";
  return first === 254 && second === 255 || first === 0 ? "utf-16be" : "utf-8";
}
var lineAt = (text4, offset) => text4.slice(0, offset).split(/\r\n?|\n/).length;
function decode(bytes) {
  const encoding = encodingOf(bytes);
  let text4;
  try {
    text4 = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    const lossy = new TextDecoder(encoding).decode(bytes);
    const fault = encoding === "utf-8" ? "may be in a legacy encoding such as Windows-1252" : "looks like damaged UTF-16";
    return { fault, line: lineAt(lossy, lossy.indexOf("\uFFFD")) };
  }
  const zero = text4.indexOf("\0");
  if (zero !== -1) return { fault: "has zero bytes, as in UTF-32 or mixed encodings", line: lineAt(text4, zero) };
  return { text: text4 };
}

// src/input/yaml-slips.ts
import { isScalar } from "./vendor-yaml.js";
var NO_BREAK_SPACE = "A no-break space stands where YAML needs a plain one. Retype it";
var JSON_COMMENT = "JSON has no comments. Remove it, or start it with # as in YAML.";
var NUMBER_SIGN = /[ \t]*#\d/y;
function explainError(source, { code, message, pos: [offset] }) {
  const [line = ""] = source.slice(source.lastIndexOf("\n", offset) + 1).split("\n", 1);
  if (line.startsWith("```")) return "A Markdown code fence. Remove the lines with ```.";
  if (/^(<{7}|={7}|>{7})( |$)/.test(line)) return "A merge conflict marker. Resolve the conflict.";
  if (/(:|^[ -]*)\u00a0/.test(line)) return `${NO_BREAK_SPACE}.`;
  if (/(^|["\]},])\s*\/[/*]\s/.test(line)) return JSON_COMMENT;
  if (code === "TAB_AS_INDENT") return "A tab is used for indentation. YAML needs spaces.";
  if (code === "BAD_DQ_ESCAPE") return `Not valid YAML: ${message}. Put text with a backslash in single quotes.`;
  const advice = code === "BLOCK_AS_IMPLICIT_KEY" ? " If the text holds a colon, put it in quotes." : "";
  return `Not valid YAML: ${message}.${advice}`;
}
function slipInScalar(source, { type, value, tag, range }) {
  if (tag?.startsWith("!")) return `YAML reads ${tag} as a tag and drops it. Put the text in quotes.`;
  if (type !== "PLAIN" || typeof value !== "string" && value !== null) return void 0;
  NUMBER_SIGN.lastIndex = range[1];
  if (NUMBER_SIGN.test(source)) {
    return "YAML drops everything from the # as a comment. Put the text in quotes, or a space after the #.";
  }
  if (value === null) return void 0;
  if (/^[a-z_-]+:\u00a0|^\u00a0/.test(value)) return `${NO_BREAK_SPACE}, or put the text in quotes.`;
  return /^[“„‘][^“”]*[”“’]$/.test(value) ? "Curly quotes would be part of the text. Use straight ones, in their place or around them." : void 0;
}
function slipInPair({ key, value }, isLaterInBraces) {
  if (!isScalar(key) || key.type !== "PLAIN") return void 0;
  const typed = key.source ?? "";
  if (/^\/[/*]\s/.test(typed)) return JSON_COMMENT;
  if (!isLaterInBraces || value !== null) return void 0;
  return /^\d+%?$/.test(typed) ? `The comma before ${typed} ends the value. Write numbers without a comma, and put text in quotes.` : `The comma before ${JSON.stringify(typed.slice(0, 60))} ends the value. Put text with a comma in quotes.`;
}

// src/input/yaml-value.ts
import { isAlias, isMap, isScalar as isScalar2 } from "./vendor-yaml.js";
var ValueReader = class {
  constructor(source, maxMib, complain) {
    this.source = source;
    this.maxMib = maxMib;
    this.complain = complain;
    this.#length = source.length;
  }
  source;
  maxMib;
  complain;
  /** The length of the file with the aliases so far written out. */
  #length;
  #anchors = /* @__PURE__ */ new Map();
  /** Unquoted numbers and booleans are `Bare`. Aliases share their anchor's value. */
  document(root) {
    this.#anchors.clear();
    return this.#read(root);
  }
  get #isTooLong() {
    return this.#length > this.maxMib * 2 ** 20;
  }
  #read(node) {
    if (node === null) return null;
    if (isAlias(node)) return this.#alias(node);
    const before = this.#length;
    const value = isScalar2(node) ? this.#scalar(node) : isMap(node) ? this.#mapping(node) : node.items.map((item) => this.#read(item));
    const [start, end] = node.range;
    if (node.anchor) this.#anchors.set(node.anchor, { value, length: end - start + this.#length - before });
    return value;
  }
  #alias({ source: name, range: [offset] }) {
    if (this.#isTooLong) return {};
    const anchor = this.#anchors.get(name);
    this.#length += anchor?.length ?? 0;
    if (!anchor) this.complain(offset, `No anchor &${name} ends before this alias. If it is text, put it in quotes.`);
    if (this.#isTooLong) {
      this.complain(offset, `Aliases expand the file beyond ${this.maxMib} MiB. For bulk data, use a filler step.`);
    }
    return anchor ? anchor.value : {};
  }
  #scalar(node) {
    const slip = slipInScalar(this.source, node);
    if (slip) this.complain(node.range[0], slip);
    const { value, source } = node;
    return typeof value === "number" || typeof value === "boolean" ? new Bare(value, source) : value;
  }
  #mapping({ items, flow, range }) {
    const own = /* @__PURE__ */ new Map();
    const merged = /* @__PURE__ */ new Map();
    for (const pair of items) {
      const offset = pair.key?.range[0] ?? range[0];
      const read = this.#read(pair.key);
      const key = isScalar2(pair.key) ? pair.key.source : read instanceof Bare ? read.typed : read;
      const value = this.#read(pair.value);
      const slip = slipInPair(pair, flow === true && pair !== items[0]);
      if (slip) this.complain(offset, slip);
      else if (typeof key !== "string")
        this.complain(offset, "A key must be text. Put {{ \u2026 }} and the like in quotes.");
      else if (key === "<<" && isScalar2(pair.key) && pair.key.type === "PLAIN") this.#merge(value, merged, offset);
      else if (own.has(key)) this.complain(offset, "Duplicate key: it appears twice in one mapping. Keep one.");
      else own.set(key, value);
    }
    return Object.fromEntries(merged.size === 0 ? own : [...merged, ...own]);
  }
  /** Earlier sources outrank later ones. */
  #merge(sources, into, offset) {
    for (const source of [sources].flat()) {
      if (!isMapping(source)) this.complain(offset, "<< merges mappings. Give one, as in <<: *defaults.");
      else for (const [key, value] of Object.entries(source)) if (!into.has(key)) into.set(key, value);
    }
  }
};

// src/input/yaml-file.ts
var MAX_FILE_MIB = 16;
var MAX_FILE_BYTES = MAX_FILE_MIB * 2 ** 20;
var MAX_DEPTH = 100;
async function readYamlFile(path, file) {
  return parseYaml(textOf(await readBytes(path, file), file), file);
}
async function readBytes(path, file) {
  try {
    const found = await stat(path);
    if (found.size <= MAX_FILE_BYTES) {
      const bytes = await (found.isFile() ? readFile(path) : buffer(createReadStream(path, { end: MAX_FILE_BYTES })));
      if (bytes.length <= MAX_FILE_BYTES) return bytes;
    }
  } catch (error) {
    const { code = "" } = error;
    const reasons = { ENOENT: "No such file.", EISDIR: "A folder. Name a file in it." };
    throw new InputError([{ file, message: reasons[code] ?? `Cannot be read (${code}).` }]);
  }
  throw new InputError([{ file, message: `Larger than ${MAX_FILE_MIB} MiB. Split it into several files.` }]);
}
function textOf(bytes, file) {
  const decoded = decode(bytes);
  if ("fault" in decoded) {
    const message = `Not valid UTF-8; it ${decoded.fault}. Save it as UTF-8.`;
    throw new InputError([{ file, line: decoded.line, message }]);
  }
  const text4 = decoded.text.endsWith("") ? decoded.text.slice(0, -1) : decoded.text;
  return text4.replace(/\r\n?/g, "\n").replace(/^\ufeff+/gm, "");
}
function parseYaml(source, file) {
  const lines = new LineCounter();
  const lineAt2 = (offset) => lines.linePos(offset).line;
  const problems = [];
  const complain = (offset, message) => problems.push({ file, line: lineAt2(offset), message });
  const reader = new ValueReader(source, MAX_FILE_MIB, complain);
  const composer = new Composer({ schema: "core", merge: false, resolveKnownTags: false, uniqueKeys: false });
  const documents = [];
  for (const { errors, contents } of composer.compose(tokensOf(source, file, lines))) {
    if (errors[0]) complain(errors[0].pos[0], explainError(source, errors[0]));
    const value = errors[0] ? null : reader.document(contents);
    if (value !== null) documents.push({ file, value, lineOf: (path) => lineAt2(offsetOf(contents, path)) });
  }
  if (problems.length > 0) throw new InputError(problems);
  return documents;
}
function* tokensOf(source, file, lines) {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(source)) {
    yield* parser.next(lexeme);
    const beyond = parser.stack[MAX_DEPTH + 1];
    if (beyond && "items" in beyond) {
      const message = `Nested more than ${MAX_DEPTH} levels deep. Flatten it.`;
      throw new InputError([{ file, line: lines.linePos(parser.offset).line, message }]);
    }
  }
  yield* parser.end();
}
function offsetOf(root, path) {
  const startOf = (node2) => isNode(node2) ? node2.range?.[0] : void 0;
  let node = root;
  let offset = startOf(root) ?? 0;
  for (const part of path) {
    const pair = isMap2(node) ? node.items.find(({ key }) => isScalar3(key) && key.source === part) : void 0;
    node = isSeq(node) && typeof part === "number" ? node.items[part] : pair?.value;
    offset = startOf(pair ? pair.key : node) ?? offset;
  }
  return offset;
}

// src/scenario/discover.ts
import { existsSync as existsSync2, readdirSync as readdirSync2, realpathSync, statSync as statSync3 } from "node:fs";
import { basename as basename2, join as join2, parse, relative, resolve as resolve4, sep } from "node:path";
import { globSync, isDynamicPattern } from "./vendor-tinyglobby.js";

// src/settings/file.ts
import { existsSync, readdirSync } from "node:fs";
import { dirname, join, resolve as resolve3 } from "node:path";
import * as z3 from "./vendor-zod.js";

// src/settings/schema.ts
import * as z2 from "./vendor-zod.js";

// src/settings/lists.ts
function linesOf(typed) {
  return typed.split(/[\r\n]+/).map((line) => line.replace(/^\s*-\s+|(^|\s)#(\s.*)?$/g, ""));
}
var unquoted = (item) => item.trim().replace(/^(["'])(.*)\1$/, "$2");
function splitList(typed) {
  const inner = /^\s*\[([^[\]]*)\]\s*$/.exec(typed)?.[1] ?? typed;
  return linesOf(inner).flatMap((line) => line.match(/\s*"[^"]*"(?=\s*(,|$))|(\{[^{}]*\}|[^,])+/g) ?? []).map(unquoted).filter((item) => item !== "");
}
function pairsOf(input) {
  return [input].flat().flatMap((item) => {
    if (typeof item !== "string") return [["default", item]];
    const parts = linesOf(item.replace(/^\s*\{(.*)\}\s*$/s, "$1")).flatMap((line) => line.split(/;|(?<!\d),|,(?!\d)|(?<=[\d%])\s+(?=[a-z])/i)).filter((part) => part.trim() !== "");
    return parts.map((part) => {
      const [, name, amount2 = ""] = /^([^=:]*)[=:](.*)$/.exec(part) ?? [];
      return name === void 0 ? ["default", unquoted(part)] : [unquoted(name), unquoted(amount2)];
    });
  });
}

// src/settings/schema.ts
var MAX_SHARDS = 256;
var names = z2.preprocess(
  (input) => typeof input === "string" ? splitList(input) : input,
  listOf(text).refine((list) => list.length > 0, "Empty. Name at least one.")
);
var PAIRS = [{ type: "string", pattern: "[=:]" }, { type: "array" }];
var shares = z2.unknown().transform((input, context) => {
  const entries = isMapping(input) ? Object.entries(input) : pairsOf(input);
  const general = entries.filter(([key]) => key === "default");
  if (general.length > 1 || entries.length === 0) {
    const message = "Give one number, dimension=number pairs, or both. Decimals take a point, as in 0.9.";
    context.addIssue({ code: "custom", message });
    return {};
  }
  const all = general[0] && parseWithin(context, [], share, general[0][1]);
  const named = distinct(
    entries.filter(([key]) => key !== "default"),
    context
  );
  return {
    ...all === void 0 ? {} : byDimension(() => all),
    ...parseWithin(context, [], sharePerDimension, named)
  };
});
accepting(shares, (of) => ({ anyOf: [sharesByName("default"), of(share), ...PAIRS] }));
function distinct(pairs, context) {
  const seen = /* @__PURE__ */ new Set();
  for (const [name] of pairs) {
    if (seen.has(name)) context.addIssue({ code: "custom", message: `${name} is given twice. Keep one.` });
    seen.add(name);
  }
  return Object.fromEntries(pairs);
}
var shard = text.transform((typed, context) => {
  const [index = 0, count = 0] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(typed)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count && count <= MAX_SHARDS) return { index, count };
  const message = `Expected a shard such as 2/8, counted from 1 and out of at most ${MAX_SHARDS}, found "${typed}".`;
  context.addIssue({ code: "custom", message });
  return z2.NEVER;
});
var DATASET_NAMES = ["locomo", "longmemeval", "longmemeval-s", "longmemeval-m"];
var price = decimal(0, 1e6).optional();
var pricePerKind = mapping({
  input: price,
  output: price,
  embedding: price,
  context: price,
  judge_input: price,
  judge_output: price
});
var prices = accepting(
  z2.preprocess((input, context) => isMapping(input) ? input : distinct(pairsOf(input), context), pricePerKind),
  (of) => ({ anyOf: [of(pricePerKind), ...PAIRS] })
);
var SETTING_SCHEMAS = {
  adapters: names,
  scenarios: names,
  filter: text,
  "max-drop": shares,
  "min-score": shares,
  "latency-ratio": decimal(1, 1e3),
  "latency-floor": decimal(0, 36e5),
  repeats: whole(1, 100),
  shard,
  concurrency: whole(1, 256),
  timeout: decimal(0.01, 86400),
  "max-writes": whole(0),
  dataset: oneOf("dataset", DATASET_NAMES),
  source: text,
  limit: whole(1),
  random: flag,
  seed: whole(0, 2 ** 32 - 1),
  "top-k": whole(10, 1e3),
  captions: flag,
  keep: flag,
  "skip-ingest": text.refine((id2) => /^[0-9a-f]{12}$/.test(id2), "Give the run id that --keep printed."),
  "judge-model": text,
  "answer-model": text,
  "show-retrieved": flag,
  "max-context-growth": decimal(1, 1e3),
  prices,
  baseline: text,
  "on-missing-baseline": oneOf("choice", ["warn", "fail"]),
  "fallback-baseline": text,
  "accept-label": text,
  mode: oneOf("mode", ["all", "evaluate", "publish"]),
  reports: names,
  name: text,
  comment: flag
};
var SETTING_NAMES = Object.keys(SETTING_SCHEMAS);
var DEFAULT_MAX_DROP = 0.02;
var DEFAULTS = {
  "latency-ratio": 2.5,
  "latency-floor": 50,
  random: false,
  // Fixed, so that a pull request and its baseline ask the same questions.
  seed: 42,
  "top-k": 10,
  captions: false,
  repeats: 1,
  "accept-label": "memeval:accept",
  mode: "all",
  concurrency: 4,
  timeout: 60,
  "on-missing-baseline": "warn",
  comment: true
};
var adapterEntry = z2.preprocess(
  (input) => typeof input === "string" ? { use: input } : input,
  mapping({
    use: text.optional(),
    options: freeMapping.default({}),
    disposable: flag.default(false),
    required_env: listOf(text).optional()
  })
);

// src/settings/file.ts
var SETTINGS_FILES = ["memeval.yaml", "memeval.yml"];
var isSettingsFile = (name) => SETTINGS_FILES.includes(name.toLowerCase());
function settingsFolderAbove(cwd) {
  const parent = dirname(cwd);
  if (parent === cwd || existsSync(join(cwd, ".git"))) return void 0;
  return settingsFilesIn(parent).length > 0 ? parent : settingsFolderAbove(parent);
}
function settingsFilesIn(cwd) {
  try {
    return readdirSync(cwd).filter(isSettingsFile).sort();
  } catch {
    return [];
  }
}
var adapters = z3.unknown().transform((input, context) => {
  if (!isMapping(input)) return parseWithin(context, [], SETTING_SCHEMAS.adapters, input) ?? [];
  return Object.entries(input).flatMap(([name, entry]) => {
    const parsed = parseWithin(context, [name], adapterEntry, entry ?? {});
    if (!parsed) return [];
    const { use = name, required_env: requiredEnv, ...rest } = parsed;
    return [{ ...rest, name, use, ...requiredEnv && { requiredEnv } }];
  });
});
accepting(adapters, (of) => ({
  anyOf: [
    { type: "object", additionalProperties: { ...of(adapterEntry), type: ["object", "string", "null"] } },
    of(SETTING_SCHEMAS.adapters)
  ]
}));
var fileSchema = mapping(z3.object({ ...schemaKey, ...SETTING_SCHEMAS, adapters }).partial().shape);
async function readSettingsFile(cwd, config) {
  const [file, rival] = config === false ? [] : config === void 0 ? settingsFilesIn(cwd) : [config];
  if (rival) throw new InputError([{ file: rival, message: `There is a ${file} too. Keep one of them.` }]);
  const [document, extra] = file === void 0 ? [] : await readYamlFile(resolve3(cwd, file), file);
  if (document === void 0) return { layer: {}, named: /* @__PURE__ */ new Map() };
  if (extra) throw new InputError([{ file, line: extra.lineOf([]), message: "A second document. Keep only one." }]);
  const parsed = fileSchema.safeParse(document.value);
  if (!parsed.success) throw new InputError(problemsOf(parsed.error, document));
  const { $schema: _, adapters: entries = [], ...layer } = parsed.data;
  const nameOf2 = (entry) => typeof entry === "string" ? entry : entry.name ?? entry.use;
  return {
    layer: entries.length > 0 ? { ...layer, adapters: entries.map(nameOf2) } : layer,
    named: new Map(entries.flatMap((entry) => typeof entry === "string" ? [] : [[nameOf2(entry), entry]]))
  };
}

// src/scenario/discover.ts
var EXTENSION = /\.(ya?ml|json)$/i;
var BUILTIN = /^builtin(?::\s*(.*))?$/;
var OPT_IN_SUITES = ["scale", "contract"];
var builtinRoot = () => packagePath("scenarios");
var slashed = (path) => path.split(sep).join("/");
function matching(pattern, cwd) {
  return globSync(pattern, { cwd, absolute: true, caseSensitiveMatch: false, ignore: ["**/node_modules/**"] }).filter((path) => EXTENSION.test(path) && !isSettingsFile(basename2(path))).map((path) => resolve4(path)).sort();
}
function existingStart(entry, cwd) {
  if (existsSync2(resolve4(cwd, entry))) return { path: resolve4(cwd, entry), rest: "" };
  const { root } = parse(entry);
  const parts = entry.slice(root.length).split(/\/|\\(?![()[\]{}])/);
  let path = resolve4(cwd, root);
  for (const [index, part] of parts.entries()) {
    const next = [part, part.normalize("NFC"), part.normalize("NFD")].map((form) => join2(path, form)).find(existsSync2);
    if (next === void 0) return { path, rest: parts.slice(index).join("/") };
    path = next;
  }
  return { path, rest: "" };
}
function findScenarioFiles(entry, cwd) {
  const builtin = BUILTIN.exec(entry);
  if (builtin) return builtinFiles(builtin[1]);
  const { path, rest } = existingStart(entry, cwd);
  if (rest !== "" && !isDynamicPattern(rest)) {
    const siblings = statSync3(path).isDirectory() && !rest.includes("/") ? readdirSync2(path) : [];
    const advice = didYouMean(basename2(rest), [...siblings, "builtin"]) || " Paths start at the working directory.";
    throw new InputError([{ file: entry, message: `No such file or folder.${advice}` }]);
  }
  const paths = rest === "" && statSync3(path).isFile() ? [path] : matching(rest || "**/*", path);
  if (paths.length === 0) {
    throw new InputError([{ file: entry, message: "Holds no scenarios. Add a .yaml, .yml or .json file." }]);
  }
  return paths.map((found) => ({ path: realpathSync(found), file: slashed(relative(cwd, found)), builtin: false }));
}
function builtinFiles(suite) {
  const root = builtinRoot();
  const all = matching("**/*", root).map((path) => {
    const name = slashed(relative(root, path));
    return { path: realpathSync(path), file: `builtin:${name}`, builtin: true, theme: name.split("/")[0] ?? "" };
  });
  if (all.length === 0) throw new InputError(`The built-in scenarios are missing from ${root}. Reinstall memeval.`);
  const chosen = all.filter(
    ({ theme, file }) => suite === void 0 ? !OPT_IN_SUITES.includes(theme) : theme === suite || file === `builtin:${suite}`
  );
  if (chosen.length > 0) return chosen;
  const names2 = suite?.includes("/") ? all.map(({ file }) => file) : all.map(({ theme }) => `builtin:${theme}`);
  const known2 = [...new Set(names2)].map((name) => name.slice("builtin:".length));
  throw new InputError(unknownName("built-in suite", suite ?? "", known2));
}
function ownScenariosFolder(cwd) {
  const folder = join2(cwd, "scenarios");
  if (!statSync3(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  return realpathSync(folder) === realpathSync(builtinRoot()) ? [] : matching("**/*", folder);
}

// src/scenario/parse.ts
import * as z4 from "./vendor-zod.js";

// src/scenario/editor-steps.ts
var listOfSteps = (steps) => ({ type: "array", items: closedMapping(steps) });
var stepsAccepted = (of) => {
  const simple = Object.entries(STEP_SCHEMAS).map(([type, reader]) => {
    const fields = of(reader, `step:${type}`);
    return [type, fields.required ? fields : orNothing(fields)];
  });
  const shared = CONCURRENT_TYPES.map((type) => [type, { $ref: `#/definitions/steps/items/properties/${type}` }]);
  const concurrent = { description: "Starts these steps together.", ...listOfSteps(Object.fromEntries(shared)) };
  return listOfSteps({ ...Object.fromEntries(simple), concurrent });
};

// src/scenario/lint.ts
var MAX_FILLER_CHARACTERS = 1e8;
function lintSteps(steps, file, complete) {
  const problems = steps.flatMap((step) => step.type === "concurrent" ? racesIn(step.steps, file) : []);
  const warnings = [];
  const keys = /* @__PURE__ */ new Set();
  const ids = /* @__PURE__ */ new Set();
  let filler = 0;
  for (const step of flatten(steps)) {
    const at2 = (message) => ({ file, line: step.line, message: `${step.type}: ${message}` });
    const unwritten = (used) => used.filter((key) => complete && !keys.has(key)).map((key) => at2(`No earlier step writes the key "${key}".${didYouMean(key, [...keys])}`));
    if ("supersedes" in step) problems.push(...unwritten(step.supersedes));
    if (step.type === "consolidate") warnings.push(...unwritten(step.source_keys));
    if (step.type === "read" || step.type === "update" || step.type === "delete" || step.type === "assert_read") {
      warnings.push(...unwritten([step.key]));
    } else if ("key" in step && step.key !== void 0) keys.add(step.key);
    for (const { key } of step.type === "ingest" ? step.turns : []) if (key !== void 0) keys.add(key);
    if ("expected_keys" in step) problems.push(...unwritten(step.expected_keys));
    if (step.type === "write" || step.type === "update")
      warnings.push(...misspeltScopes(step.metadata?.stored).map(at2));
    if (step.type === "assert_search" && Math.max(step.min_results ?? 0, step.expected_results_count ?? 0) > step.limit) {
      problems.push(at2(`It asks for more results than its limit of ${step.limit}. Raise the limit.`));
    }
    if (step.type === "filler") {
      filler += step.count;
      if (filler > MAX_FILLER) problems.push(at2(`A scenario may hold ${MAX_FILLER} filler memories. Lower the count.`));
      if (step.templates.some(({ length }) => length * step.count > MAX_FILLER_CHARACTERS)) {
        problems.push(
          at2(`It would make over ${MAX_FILLER_CHARACTERS} characters. Shorten a template, or lower the count.`)
        );
      }
    }
    if (!isAssertion(step)) continue;
    if (!isJudged(step)) problems.push(...faultsOf(step).map(at2));
    if (step.id !== void 0 && ids.has(step.id)) problems.push(at2(`The id "${step.id}" is taken. Choose another.`));
    if (step.id !== void 0) ids.add(step.id);
  }
  return { problems, warnings };
}
var READ_ONLY = ["search", "create_session", "wait"];
function changesIn(steps, file) {
  return flatten(steps).filter((step) => step.type === "assert_read" || !(isAssertion(step) || READ_ONLY.includes(step.type))).map(({ type, line }) => ({
    file,
    line,
    message: `${type}: With existing_data nothing is changed, and nothing is read by key. Remove the step, or that setting.`
  }));
}
function racesIn(steps, file) {
  const keys = steps.map((step) => "key" in step ? step.key : void 0);
  return steps.flatMap(({ type, line }, index) => {
    const key = keys[index];
    if (key === void 0 || keys.indexOf(key) === index) return [];
    return [{ file, line, message: `${type}: Two concurrent steps use the key "${key}". Move one out of the group.` }];
  });
}
function misspeltScopes(stored = {}) {
  return Object.keys(stored).flatMap((key) => {
    const kind = /^(user|session|agent)[\s_-]?id$/i.exec(key)?.[1]?.toLowerCase();
    return kind ? [`"${key}" is stored as metadata and sets no scope. Did you mean "${kind}_id"?`] : [];
  });
}
function faultsOf(check) {
  const { expected_contains: wanted, expected_not_contains: unwanted } = check;
  const least = Math.max(check.min_results ?? 0, check.min_facts ?? 0, check.expected_results_count ?? 0);
  const most = Math.min(
    check.max_results ?? Number.POSITIVE_INFINITY,
    check.expected_results_count ?? Number.POSITIVE_INFINITY
  );
  const metadataKeys = Object.keys(check.expected_metadata ?? {});
  const bounds = [least > 0, Number.isFinite(most), check.max_tokens !== void 0, check.max_latency_ms !== void 0];
  const clash = unwanted.find((item) => wanted.some((other) => fold(other).includes(fold(item))));
  const traced = check.expected_keys.length + check.expected_ids.length;
  const faults = [];
  if (wanted.length + unwanted.length + traced + metadataKeys.length === 0 && !bounds.includes(true)) {
    faults.push("It has no condition, so it could never fail. Add one, such as expected_contains.");
  }
  if (least > most) faults.push(`It asks for at least ${least} results and at most ${most}. Change a bound.`);
  if (clash !== void 0) faults.push(`"${clash}" is both expected and forbidden, so it could never pass. Drop one.`);
  for (const field of ["expected_rank", "max_matches"]) {
    if (check[field] !== void 0 && wanted.length + traced === 0)
      faults.push(`${field} needs expected_contains. Add it.`);
  }
  return faults;
}

// src/scenario/scenario.ts
var TIMED_METHODS = ["write", "ingest", "update", "delete", "search", "context", "read", "listAll"];
var scenarioOf = async (entry) => "load" in entry ? entry.load() : entry;

// src/scenario/parse.ts
var SCENARIO_FORMAT = 1;
var STEP_TYPES = [...Object.keys(STEP_SCHEMAS), "concurrent"];
var milliseconds = decimal(1e-3, 864e5).optional();
var latencyBudget = mapping({ p50: milliseconds, p95: milliseconds, p99: milliseconds }).optional();
var stepList = accepting(
  z4.array(z4.unknown(), { error: expecting('a list of steps, each starting with "- "') }),
  stepsAccepted,
  "steps"
).default([]);
var scenarioSchema = mapping({
  ...schemaKey,
  format: whole(1).refine((format) => format <= SCENARIO_FORMAT, "This file is in a newer format. Upgrade memeval.").optional(),
  name: text.optional(),
  description: anyText.optional(),
  version: anyText.optional(),
  memory_types_tested: listOf(memoryType).optional(),
  dimensions_tested: listOf(dimension).default([]),
  config: freeMapping.optional(),
  existing_data: flag.default(false),
  alone: flag.default(false),
  requires,
  budgets: mapping({
    ...Object.fromEntries(TIMED_METHODS.map((method) => [method, latencyBudget])),
    context_tokens: whole(1).optional(),
    reported_tokens: whole(1).optional()
  }).default({}),
  setup: stepList,
  steps: stepList,
  thresholds: sharePerDimension.default({})
});
function parseScenario(document, builtin) {
  const { file } = document;
  const raw = isMapping(document.value) ? document.value : {};
  const name = nameOf(document);
  const head = scenarioSchema.safeParse(document.value);
  let problems = head.success ? [] : problemsOf(head.error, document);
  const setup = parseSteps(raw.setup, ["setup"], document, problems).map(
    (step) => isAssertion(step) ? { ...step, required: step.required ?? false } : step
  );
  const steps = [...setup, ...parseSteps(raw.steps, ["steps"], document, problems)];
  const lint = lintSteps(steps, file, problems.length === 0);
  problems = problems.concat(lint.problems, head.data?.existing_data ? changesIn(steps, file) : []);
  if (!head.success || problems.length > 0) return { name, problems, warnings: [] };
  const { dimensions_tested: dimensions, thresholds, budgets } = head.data;
  const line = document.lineOf([]);
  const checkCount = steps.filter(isAssertion).length;
  if (checkCount === 0 && !(steps.length > 0 && dimensions.includes("latency_cost"))) {
    const message = `"${name}" checks nothing. Add an assert_search, assert_read, assert_context or assert_list step.`;
    return { name, problems: [{ file, line, message }], warnings: [] };
  }
  const spellings = Object.keys(isMapping(raw.thresholds) ? raw.thresholds : {});
  const limits = DIMENSIONS.flatMap((dimension2) => {
    const minimum = thresholds[dimension2];
    if (minimum === void 0) return [];
    const key = spellings.find((typed) => dimension.safeParse(typed).data === dimension2) ?? dimension2;
    return [{ dimension: dimension2, minimum, line: document.lineOf(["thresholds", key]) }];
  });
  const scenario = { name, file, line, builtin, dimensions, requires: head.data.requires, budgets, steps, checkCount };
  return {
    name,
    scenario: {
      ...scenario,
      thresholds: limits,
      alone: head.data.alone,
      ...head.data.existing_data && { data: "existing" }
    },
    problems,
    warnings: lint.warnings
  };
}
function parseSteps(items, path, document, problems) {
  if (!Array.isArray(items)) return [];
  return items.flatMap((item, index) => parseStep(item, [...path, index], document, problems) ?? []);
}
function parseStep(item, path, document, problems) {
  const complain = (message, ...where) => {
    problems.push({ file: document.file, line: document.lineOf([...path, ...where]), message });
  };
  const keys = isMapping(item) ? Object.keys(item).filter((key) => !key.startsWith("x-")) : [];
  const [first] = keys;
  if (!isMapping(item) || first === void 0) {
    return complain(`Expected a step such as "write:" with its fields, found ${describeValue(item)}.`);
  }
  const type = keys.find((key) => STEP_TYPES.includes(key));
  if (type === void 0) return complain(unknownName("step", first, STEP_TYPES), first);
  for (const stray of keys.filter((key) => key !== type)) {
    const advice = STEP_TYPES.includes(stray) ? 'Start it with its own "- ".' : `If it is a field, indent it under "${type}:".`;
    complain(`Unexpected key "${stray}" beside the step "${type}". ${advice}`, stray);
  }
  const line = document.lineOf([...path, type]);
  if (type !== "concurrent") {
    const parsed = STEP_SCHEMAS[type].safeParse(item[type] ?? {});
    if (parsed.success) return { type, line, ...parsed.data };
    problems.push(...problemsOf(parsed.error, document, [...path, type]).map(withScopeAdvice));
    return void 0;
  }
  const inner = item[type];
  if (!Array.isArray(inner) || inner.length === 0 || path.includes("concurrent")) {
    return complain(`concurrent: Give a list of ${CONCURRENT_TYPES.join(", ")} steps.`, type);
  }
  const steps = parseSteps(inner, [...path, type], document, problems);
  for (const step of steps.filter((step2) => !CONCURRENT_TYPES.some((allowed) => allowed === step2.type))) {
    problems.push({ file: document.file, line: step.line, message: `${step.type} cannot be concurrent. Move it out.` });
  }
  return { type, line, steps };
}
function withScopeAdvice(problem) {
  const [, type = "", key] = /^(?:setup\.|concurrent\.)?(\w+): Unknown key "((?:user|session|agent)_id)"/.exec(problem.message) ?? [];
  const home = { write: "metadata", search: "filters", assert_search: "filters", assert_list: "filters" }[type];
  return home ? { ...problem, message: `${type}: Unknown key "${key}". Did you mean to put it under "${home}"?` } : problem;
}

// src/scenario/suite.ts
var DEFAULT_FOLDER = "memeval_scenarios";
async function loadSuite(request) {
  const { cwd } = request;
  const selection = request.scenarios ?? [
    "builtin",
    ...existsSync3(join3(cwd, DEFAULT_FOLDER)) ? [DEFAULT_FOLDER] : []
  ];
  const problems = [];
  const files = /* @__PURE__ */ new Map();
  for (const entry of selection) {
    for (const found of await collecting(problems, () => findScenarioFiles(entry, cwd))) {
      if (!files.has(found.path)) files.set(found.path, found);
    }
  }
  const { scenarios, warnings } = await parseFiles([...files.values()], problems);
  if (problems.length > 0) throw new InputError(problems);
  if (request.scenarios === void 0 && leavesOutOwnFolder(cwd, files)) {
    warnings.push('The scenarios/ folder was not run. To run it, set scenarios to "builtin" and "scenarios".');
  }
  return { scenarios, selection, warnings };
}
async function collecting(problems, action) {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    for (const problem of error.problems) problems.push(problem);
    return [];
  }
}
async function parseFiles(files, problems) {
  const scenarios = [];
  const warnings = [];
  const firstUse = /* @__PURE__ */ new Map();
  for (const { path, file, builtin } of files) {
    const found = [];
    const documents = await collecting(found, () => readYamlFile(path, file));
    if (documents.length + found.length === 0)
      found.push({ file, line: 1, message: "Empty. Add a scenario or delete the file." });
    for (const document of documents) {
      const { name, scenario, ...parsed } = isComposeEval(document) ? parseComposeEval(document) : parseScenario(document, builtin);
      const line = document.lineOf(["name"]);
      const earlier = firstUse.get(name);
      if (earlier)
        found.push({ file, line, message: `Duplicate scenario name "${name}", first used at ${earlier}. Rename one.` });
      else firstUse.set(name, `${file}:${line}`);
      for (const problem of parsed.problems) found.push(problem);
      for (const warning of parsed.warnings) warnings.push(formatProblem(warning));
      if (scenario) scenarios.push(scenario);
    }
    problems.push(...found.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)).slice(0, MAX_PROBLEMS));
    if (found.length > MAX_PROBLEMS)
      problems.push({ file, message: `Only ${MAX_PROBLEMS} of its problems are shown.` });
  }
  return { scenarios, warnings };
}
function filtered(scenarios, filter) {
  const kept = scenarios.filter(({ name }) => fold(name).includes(fold(filter)));
  if (kept.length > 0) return kept;
  const advice = didYouMean(
    filter,
    scenarios.map(({ name }) => name)
  );
  throw new InputError(`No scenario has "${filter}" in its name, so nothing would run.${advice}`);
}
function leavesOutOwnFolder(cwd, loaded) {
  const isScenario = (path) => /\b(assert_(search|read|context|list|answer|consistent)|testCases)"?:/.test(
    readFileSync(path, "latin1").replaceAll("\0", "")
  );
  return ownScenariosFolder(cwd).some((path) => !loaded.has(realpathSync2(path)) && isScenario(path));
}

// src/settings/load.ts
import { relative as relative2 } from "node:path";
async function loadSettings(sources) {
  const { layer: overrides, problems } = parseOverrides(sources);
  const { layer: file, named } = await readSettingsFile(sources.cwd, sources.config).catch((error) => {
    throw error instanceof InputError ? new InputError([...problems, ...error.problems]) : error;
  });
  if (problems.length > 0) throw new InputError(problems);
  if (overrides.adapters === void 0 && sources.config === void 0) refuseWrongFolder(sources);
  const inputs = chosenInputs(file, overrides);
  const adapters2 = [...new Set(overrides.adapters ?? file.adapters ?? ["in_memory"])];
  checkDatasetSettings({ ...file, ...overrides, ...inputs, adapters: adapters2 }, overrides, sources.describe);
  return {
    ...DEFAULTS,
    ...file,
    ...overrides,
    ...inputs,
    adapters: adapters2.map((use) => named.get(use) ?? { use, options: {}, disposable: false }),
    "max-drop": { ...byDimension(() => DEFAULT_MAX_DROP), ...file["max-drop"], ...overrides["max-drop"] },
    "min-score": { ...file["min-score"], ...overrides["min-score"] }
  };
}
function refuseWrongFolder({ cwd, describe }) {
  const folder = settingsFilesIn(cwd).length === 0 ? settingsFolderAbove(cwd) : void 0;
  if (folder === void 0) return;
  const where = relative2(cwd, folder);
  throw new InputError(`The settings are in "${where}", not here. Run from there, or give ${describe("adapters")}.`);
}
function parseOverrides({ overrides, describe }) {
  const layer = {};
  const problems = [];
  for (const name of SETTING_NAMES) {
    const given = overrides[name];
    if (given === void 0 || Array.isArray(given) && given.length === 0) continue;
    const isRepeated = name === "adapters" && Array.isArray(given) && given.every((item) => typeof item === "string");
    const typed = isRepeated ? given.join("\n") : given;
    const parsed = SETTING_SCHEMAS[name].safeParse(typed);
    if (parsed.success) layer[name] = parsed.data;
    else problems.push(...parsed.error.issues.map(({ message }) => ({ message: `${describe(name)}: ${message}` })));
  }
  return { layer, problems };
}
var usesDataset = ({ dataset, source }) => dataset !== void 0 || source !== void 0;
function chosenInputs(file, overrides) {
  const { scenarios, dataset, source } = overrides.scenarios !== void 0 || usesDataset(overrides) ? overrides : file;
  return { scenarios, dataset, source };
}
function checkDatasetSettings(merged, overrides, describe) {
  const idle = ["limit", "random", "captions", "top-k", "keep", "skip-ingest"].filter(
    (name) => overrides[name]
  );
  const problems = [
    ...usesDataset(merged) ? [] : idle.map(
      (name) => `${describe(name)} applies to datasets. Add ${describe("dataset")} or ${describe("source")}.`
    ),
    ...merged.random && merged.limit === void 0 ? [`${describe("random")} draws a sample. Give its size with ${describe("limit")}.`] : [],
    ...merged["skip-ingest"] !== void 0 && (merged.adapters?.length ?? 0) > 1 ? [`${describe("skip-ingest")} names the run of one adapter. Choose it with ${describe("adapters")}.`] : [],
    ...merged["answer-model"] && !merged["judge-model"] ? [`${describe("answer-model")} needs ${describe("judge-model")} to grade its answers.`] : []
  ];
  if (problems.length > 0) throw new InputError(problems.map((message) => ({ message })));
}

// src/score/cost.ts
import { mean, median } from "./vendor-simple-statistics.js";

// src/plan/feeds.ts
var GROWN_STORE = 50;
var ABSENCE_DIMENSIONS = {
  leak: ["privacy_isolation"],
  resurrection: ["forgetting_quality"],
  stale: ["update_propagation"],
  superseded: ["consistency", "update_propagation"],
  irrelevant: ["relevance"],
  unstated: []
};
function feedsOf(situation, named, tested) {
  const { conditions } = situation;
  if (named.length > 0) return new Map(named.map((dimension2) => [dimension2, conditions]));
  const feeds = /* @__PURE__ */ new Map();
  for (const condition of conditions) {
    for (const dimension2 of observedBy(condition, situation)) {
      if (tested.length === 0 || tested.includes(dimension2))
        feeds.set(dimension2, [...feeds.get(dimension2) ?? [], condition]);
    }
  }
  return feeds.size > 0 ? feeds : /* @__PURE__ */ new Map([["recall_accuracy", conditions]]);
}
function observedBy(condition, situation) {
  const { retrieval, conditions } = situation;
  const when = (holds2, dimension2) => holds2 ? [dimension2] : [];
  const forbids = (reason) => conditions.some((other) => other.kind === "lacks" && other.reason === reason);
  const listsOldBesideNew = retrieval.kind === "list" && forbids("stale");
  const forbidsDuplicates = conditions.some(({ kind }) => kind === "matches");
  const corrected = (other) => other.kind === "contains" && other.sources.some((fact) => fact.corrects);
  switch (condition.kind) {
    case "contains":
      return [
        "recall_accuracy",
        ...when(retrieval.kind === "search", "relevance"),
        ...when(forbids("superseded") || listsOldBesideNew || forbidsDuplicates, "consistency"),
        ...when(corrected(condition) || forbids("superseded") || forbids("stale"), "update_propagation"),
        ...when(situation.afterRemoval, "forgetting_quality"),
        ...when(situation.storeSize >= GROWN_STORE, "scalability")
      ];
    case "lacks":
      return [
        ...ABSENCE_DIMENSIONS[condition.reason],
        ...when(condition.reason === "stale" && listsOldBesideNew, "consistency")
      ];
    case "judged":
      return [condition.task.type === "answer" ? "recall_accuracy" : "consistency"];
    case "metadata":
      return situation.readsUpdated || conditions.some(corrected) ? ["update_propagation"] : ["recall_accuracy"];
    case "min_count":
      if (retrieval.kind === "list" && situation.storeSize >= GROWN_STORE) return ["scalability"];
      return when(!conditions.some((other) => other.kind === "contains"), "recall_accuracy");
    case "max_count":
    case "rank":
      return ["relevance"];
    case "matches":
      return ["consistency"];
    case "tokens":
    case "latency":
      return ["latency_cost"];
  }
}

// src/score/conditions.ts
import { isDeepStrictEqual } from "node:util";

// src/score/trace.ts
var MIN_DISTINCTIVE_LENGTH = 12;
function holdsText(memory2, fact) {
  return fact.folded.length >= MIN_DISTINCTIVE_LENGTH ? memory2.folded.includes(fact.folded) : memory2.folded === fact.folded && fact.folded !== "";
}
function sharesWord(memory2, { folded, turn: turn2 }) {
  const words = [...folded.match(/[\p{L}\p{N}]{4,}/gu) ?? [], ...turn2?.speaker ? [fold(turn2.speaker)] : []];
  return words.some((word) => memory2.folded.includes(word));
}
function holdsId(memory2, fact, record2) {
  return memory2.id !== void 0 && record2.ids.get(fact.handle)?.includes(memory2.id) === true && sharesWord(memory2, fact);
}
function shows(memory2, fact, record2) {
  return holdsText(memory2, fact) || holdsId(memory2, fact, record2);
}
function holdsItem(memory2, item) {
  if (item.kind === "lacks" || item.by === "text") return memory2.folded.includes(item.folded);
  return item.by === "id" ? memory2.id === item.item : item.sources.some((fact) => memory2.facts?.includes(fact));
}
function controlHeld({ tries, fact, item }, record2) {
  const found = (memory2) => item === void 0 ? shows(memory2, fact, record2) : memory2.folded.includes(item);
  return tries.some((retrieval) => record2.observed.get(retrieval)?.memories.some(found));
}

// src/score/conditions.ts
var isViolation = (condition) => condition.kind === "lacks" && (condition.reason === "leak" || condition.reason === "resurrection");
var isPresence = (condition) => condition.kind === "contains";
function tokensOf2(memories, countTokens) {
  return memories.reduce((sum7, { content }) => sum7 + countTokens(content), 0);
}
function unmet(condition, check, { memories, ms }, countTokens) {
  const top = memories.length > check.depth ? memories.slice(0, check.depth) : memories;
  const wanted = () => check.conditions.filter(isPresence);
  const isHit = (memory2) => wanted().some((item) => holdsItem(memory2, item));
  const within = top === memories ? "" : ` in the first ${plural(check.depth, "result")}`;
  const unless = (holds2, expected) => holds2 ? void 0 : expected();
  switch (condition.kind) {
    case "contains":
      return unless(
        top.some((memory2) => holdsItem(memory2, condition)),
        () => `${condition.by === "id" ? "the id " : ""}"${condition.item}"${within}`
      );
    case "lacks": {
      const looked = isViolation(condition) ? memories : top;
      return unless(
        !looked.some(({ folded }) => folded.includes(condition.folded)),
        () => `no "${condition.item}"${looked === top ? within : ""}`
      );
    }
    case "min_count":
      return unless(
        memories.length >= condition.bound,
        () => `at least ${plural(condition.bound, "result")}, not ${memories.length}`
      );
    case "max_count":
      return unless(
        memories.length <= condition.bound,
        () => `at most ${plural(condition.bound, "result")}, not ${memories.length}`
      );
    case "rank": {
      const rank = memories.findIndex(isHit) + 1;
      return unless(
        rank > 0 && rank <= condition.bound,
        () => `a match at rank ${condition.bound} or better${rank > 0 ? `, not ${rank}` : ""}`
      );
    }
    case "matches": {
      const most = Math.max(...wanted().map((item) => memories.filter((memory2) => holdsItem(memory2, item)).length));
      return unless(
        most <= condition.bound,
        () => `at most ${plural(condition.bound, "matching result")}, not ${most}`
      );
    }
    case "metadata": {
      const candidates = wanted().length > 0 ? top.filter(isHit) : top;
      const holds2 = candidates.some(({ metadata: metadata2 = {} }) => includesMetadata(metadata2, condition.metadata));
      return unless(
        holds2,
        () => `metadata ${JSON.stringify(condition.metadata)}, not ${JSON.stringify(candidates[0]?.metadata ?? {})}`
      );
    }
    case "tokens": {
      if (countTokens === void 0) throw new Error("A token bound was scored without a tokenizer.");
      const tokens = tokensOf2(memories, countTokens);
      return unless(tokens <= condition.bound, () => `at most ${plural(condition.bound, "token")}, not ${tokens}`);
    }
    case "judged":
      return void 0;
    case "latency":
      return unless(ms <= condition.bound, () => `an answer within ${condition.bound} ms, not ${ms.toFixed(1)}`);
  }
}
function includesMetadata(actual, expected) {
  const matches = (found, wanted, key) => key === "tags" && Array.isArray(found) ? [wanted].flat().every((tag) => found.includes(tag)) : isDeepStrictEqual(found, wanted);
  return Object.entries(expected).every(([key, wanted]) => matches(actual[key], wanted, key));
}
function failsOnContent(check, observation) {
  return check.conditions.some(
    (condition) => condition.kind !== "tokens" && condition.kind !== "latency" && unmet(condition, check, observation) !== void 0
  );
}

// src/score/cost.ts
var PERCENTILES = ["p50", "p95", "p99"];
var READ_BUDGET = { p50: 200, p95: 500, p99: 1e3 };
var WRITE_BUDGET = { p50: 1e3, p95: 2500, p99: 5e3 };
var WRITES = ["write", "ingest", "update", "delete"];
var CONTEXT_TOKEN_BUDGET = 500;
var REPORTED_TOKEN_BUDGET = 1e3;
var MIN_GROWTH = 4;
var GROWTH_RATIO = 2;
var GROWTH_SLACK_MS = 50;
function percentilesOf(samples) {
  const sorted = samples.toSorted((a, b) => a - b);
  const rank = (percent) => sorted[Math.ceil(sorted.length * percent / 100) - 1] ?? 0;
  return { p50: rank(50), p95: rank(95), p99: rank(99) };
}
var withinBudget = (used, budget) => used <= budget ? 1 : budget / used;
var budgetsContext = ({ dimensions, budgets }) => dimensions.includes("latency_cost") || budgets.context_tokens !== void 0;
var countsContextTokens = ({ scenario, asksForAnswers }) => budgetsContext(scenario) || scenario.dataset !== void 0 || asksForAnswers;
function contextTokens({ plan, record: record2, countTokens }) {
  if (countTokens === void 0 || !countsContextTokens(plan)) return [];
  return [...new Set(plan.checks.map(({ retrieval }) => retrieval))].flatMap((retrieval) => {
    const observation = record2.observed.get(retrieval);
    return observation && "query" in retrieval ? [tokensOf2(observation.memories, countTokens)] : [];
  });
}
function scoreCost(trial, context) {
  const { plan, record: record2 } = trial;
  const { dimensions, budgets } = plan.scenario;
  const tests = (dimension2) => dimensions.length === 0 || dimensions.includes(dimension2);
  const growth = tests("scalability") ? growthProbe(trial) : [];
  if (!tests("latency_cost") && Object.keys(budgets).length === 0) return growth;
  const reported = record2.usage.map(({ input, output, embedding }) => input + output + embedding);
  return [
    ...TIMED_METHODS.flatMap((method) => latencyProbe(plan, method, record2.timings.get(method))),
    ...tokenProbe(
      plan,
      "context",
      budgetsContext(plan.scenario) ? context : [],
      budgets.context_tokens ?? CONTEXT_TOKEN_BUDGET
    ),
    ...tokenProbe(plan, "reported", reported, budgets.reported_tokens ?? REPORTED_TOKEN_BUDGET),
    ...growth
  ];
}
function probeOf({ scenario, fingerprint }, { kind, name, dimension: dimension2, score, ms, p95, growth, expected, actual }) {
  const identity = {
    id: `${scenario.name}#${kind}:${name}`,
    fingerprint,
    kind,
    line: scenario.line,
    required: false
  };
  const attempt2 = { status: score === 1 ? "pass" : "fail", scores: { [dimension2]: score } };
  if (ms !== void 0)
    attempt2.timed = { ms, ...p95 !== void 0 && { p95 }, ...score < 1 && { only_failure: true } };
  if (growth) attempt2.growth = growth;
  return resultOf(
    identity,
    attempt2,
    score < 1 ? { subject: `${name} ${kind}`, expected: [expected], actual: [actual] } : void 0
  );
}
function latencyProbe(plan, method, samples) {
  if (samples === void 0) return [];
  const defaults = WRITES.includes(method) ? WRITE_BUDGET : READ_BUDGET;
  const budget = (name) => plan.scenario.budgets[method]?.[name] ?? defaults[name];
  const used = percentilesOf(samples);
  return [
    probeOf(plan, {
      kind: "latency",
      name: method,
      dimension: "latency_cost",
      score: mean(PERCENTILES.map((name) => withinBudget(used[name], budget(name)))),
      ms: used.p50,
      p95: used.p95,
      expected: `p50/p95/p99 within ${PERCENTILES.map(budget).join("/")} ms`,
      actual: `${PERCENTILES.map((name) => used[name].toFixed(1)).join("/")} ms`
    })
  ];
}
function tokenProbe(plan, name, counts, budget) {
  if (counts.length === 0) return [];
  const used = mean(counts);
  const wording = { expected: `at most ${budget} tokens a call`, actual: `${Math.round(used)} tokens a call` };
  return [
    probeOf(plan, { kind: "tokens", name, dimension: "latency_cost", score: withinBudget(used, budget), ...wording })
  ];
}
function growthProbe({ plan, record: record2 }) {
  const searches = plan.checks.flatMap(({ id: id2, retrieval, storeSize }) => {
    const observation = record2.observed.get(retrieval);
    return observation && retrieval.kind === "search" ? [{ check: id2, size: storeSize, ms: observation.ms }] : [];
  });
  const [smallest, largest] = [searches[0]?.size ?? 0, searches.at(-1)?.size ?? 0];
  if (largest < GROWN_STORE || largest < smallest * MIN_GROWTH) return [];
  const before = median(searches.filter(({ size }) => size === smallest || size < smallest * 2).map(({ ms }) => ms));
  const after = median(searches.filter(({ size }) => size > largest / 2).map(({ ms }) => ms));
  const allowed = before * GROWTH_RATIO + GROWTH_SLACK_MS;
  return [
    probeOf(plan, {
      kind: "growth",
      name: "search",
      dimension: "scalability",
      score: withinBudget(after, allowed),
      ms: after,
      growth: searches,
      expected: `a median within ${allowed.toFixed(1)} ms at ${largest} memories`,
      actual: `${after.toFixed(1)} ms, from ${before.toFixed(1)} ms at ${smallest}`
    })
  ];
}

// src/score/retrieval-figures.ts
var hitOf = ({ retrieval }) => retrieval?.hit === void 0 ? void 0 : Number(retrieval.hit);
function retrievalFigures(scenarios) {
  const checks = scenarios.flatMap((scenario) => scenario.checks);
  const cases = checks.filter((check) => scoredAttempts(check).some((attempt2) => hitOf(attempt2) !== void 0));
  const hits = meanOverChecks(cases, hitOf);
  const returned = meanOverChecks(cases, ({ retrieval }) => retrieval?.returned);
  const searches = scenarios.flatMap(({ timings }) => timings.search ?? []);
  const curve = TOKEN_BUDGETS.flatMap((tokens, index) => {
    const recall = meanOverChecks(checks, ({ retrieval }) => retrieval?.curve?.[index]);
    return recall === null ? [] : [{ tokens, recall }];
  });
  return {
    recallAtK: hits,
    // Both are means over the same cases, so this is the ratio of their sums.
    precisionAtK: hits === null || !returned ? null : hits / returned,
    avgContextCharacters: meanOverChecks(checks, ({ retrieval }) => retrieval?.characters),
    avgSearchLatencyMs: meanOf(searches),
    budget_curve: curve.length === 0 ? null : curve
  };
}

// src/score/spending.ts
import { sum } from "./vendor-simple-statistics.js";
var PRICED_TOKENS = 1e6;
function totalOf(scenarios, name) {
  const counts = scenarios.flatMap(({ tokens }) => tokens[name] ?? []);
  return counts.length === 0 ? null : sum(counts);
}
function tokensOf3(scenarios) {
  const reads = totalOf(scenarios, "context_reads") ?? 0;
  const perRead = reads > 0 ? (totalOf(scenarios, "context") ?? 0) / reads : null;
  const reported = Object.entries(addUsage(scenarios.map(({ usage: usage2 }) => usage2))).filter(([, { calls }]) => calls > 0).sort(([a], [b]) => a.localeCompare(b)).map(([operation, { calls, input, output, embedding }]) => ({
    operation,
    source: "reported",
    calls,
    per_call: (input + output + embedding) / calls
  }));
  const counted = perRead === null ? [] : [{ operation: "retrieval", source: "counted", calls: reads, per_call: perRead }];
  return {
    reported: totalOf(scenarios, "reported"),
    context_per_read: perRead,
    per_operation: [...reported, ...counted],
    per_correct_answer: perCorrectAnswer(scenarios)
  };
}
function perCorrectAnswer(scenarios) {
  const answersIn = ({ checks }) => checks.filter(({ kind }) => kind === "assert_answer");
  const isJudged3 = meanOverChecks(scenarios.flatMap(answersIn), correctnessOf) !== null;
  const correctness = isJudged3 ? correctnessOf : hitOf;
  const questionsIn = (scenario) => (isJudged3 ? answersIn(scenario) : scenario.checks).filter(
    (check) => scoredAttempts(check).some((attempt2) => correctness(attempt2) !== void 0)
  );
  const asking = scenarios.filter((scenario) => questionsIn(scenario).length > 0);
  if (asking.length === 0) return null;
  const sized = asking.flatMap(questionsIn).filter((check) => scoredAttempts(check).some(({ retrieval }) => retrieval?.tokens !== void 0));
  const attempts = asking.flatMap(questionsIn).flatMap(scoredAttempts);
  const per = (tokens, correct) => tokens === null || !correct ? null : tokens / correct;
  return {
    basis: isJudged3 ? "judge" : "retrieval",
    counted: per(
      meanOverChecks(sized, ({ retrieval }) => retrieval?.tokens),
      meanOverChecks(sized, correctness)
    ),
    reported: per(totalOf(asking, "reported"), sum(attempts.map((attempt2) => correctness(attempt2) ?? 0)))
  };
}
function costOf(scenarios, prices2) {
  if (prices2 === void 0) return null;
  const usage2 = Object.values(addUsage(scenarios.map((scenario) => scenario.usage)));
  const used = [
    ...["input", "output", "embedding"].map((kind) => ({
      kind,
      tokens: sum(usage2.map((one) => one[kind]))
    })),
    ...["context", "judge_input", "judge_output"].map((kind) => ({
      kind,
      tokens: totalOf(scenarios, kind) ?? 0
    }))
  ];
  const items = used.filter(({ tokens }) => tokens > 0).map(({ kind, tokens }) => {
    const price2 = prices2[kind];
    return { kind, tokens, amount: price2 === void 0 ? null : tokens * price2 / PRICED_TOKENS };
  });
  const amounts = items.flatMap(({ amount: amount2 }) => amount2 ?? []);
  const uncounted = scenarios.flatMap(({ checks }) => checks.flatMap(scoredAttempts)).filter(({ retrieval }) => retrieval && retrieval.tokens === void 0 && retrieval.returned > 0);
  return { total: amounts.length === 0 ? null : sum(amounts), items, uncounted_retrievals: uncounted.length };
}

// src/score/summary.ts
function summarize(scenarios, { "min-score": minScore, prices: prices2 }) {
  const items = scenarios.flatMap(itemsOf);
  const dimensions = byDimension((dimension2) => {
    const scores = dimensionScores(items, dimension2);
    const score = meanOf(scores);
    const minimum = minScore[dimension2];
    const passed2 = score === null ? minimum === void 0 ? null : false : score >= (minimum ?? 0) - EPSILON;
    return { score, passed: passed2, checks: scores.length };
  });
  const checks = scenarios.flatMap((scenario) => scenario.checks);
  const count = (status) => checks.filter((check) => check.status === status).length;
  const passed = scenarios.filter((scenario) => scenario.passed).length;
  const summary = {
    scenarios_run: scenarios.length,
    scenarios_passed: passed,
    scenarios_skipped: scenarios.filter(wasSkipped).length,
    overall_score: meanOf(DIMENSIONS.flatMap((dimension2) => dimensions[dimension2].score ?? [])),
    overall_passed: scenarios.length > 0 && passed === scenarios.length,
    checks: { pass: count("pass"), fail: count("fail"), error: count("error"), skipped: count("skipped") },
    latency: latencyOf(scenarios),
    tokens: tokensOf3(scenarios),
    cost: costOf(scenarios, prices2),
    ...retrievalFigures(scenarios)
  };
  const dataset = datasetOf(scenarios);
  return { summary, dimensions, ...dataset && { dataset } };
}
function wasSkipped({ checks, probes, error, passed }) {
  const hasFailed = error !== void 0 || probes.some(({ required, status }) => required && status === "fail");
  return !passed && !hasFailed && checks.every(({ status }) => status === "skipped");
}
function latencyOf(scenarios) {
  const methods = [...new Set(scenarios.flatMap(({ timings }) => Object.keys(timings)))].sort();
  return Object.fromEntries(
    methods.map((method) => {
      const samples = scenarios.flatMap(({ timings }) => timings[method] ?? []);
      return [method, { count: samples.length, ...percentilesOf(samples) }];
    })
  );
}

// src/compare/baseline.ts
var labelOf = ({ name, variant }) => variant === null ? name : `${name} (${variant})`;
var isNamedByPath = ({ name, use }) => name === use && /[./]/.test(name);
function foreignAdapter(base, head) {
  const mayBeSame = base.variant === head.variant && (base.name === head.name || isNamedByPath(base) || isNamedByPath(head));
  return mayBeSame ? void 0 : `The baseline is of another adapter: ${labelOf(base)}, not ${labelOf(head)}.`;
}
function adapterWarning(base, head) {
  return labelOf(base) === labelOf(head) ? [] : [`The baseline was made with ${labelOf(base)}, and this run with ${labelOf(head)}.`];
}
function versionChange(base, head) {
  return base.version === head.version ? {} : { adapter_version: { baseline: base.version, current: head.version } };
}
function whyNotComparable(base, head, pairing) {
  if (base.verdict === "error" || base.verdict === "skipped") {
    return `The baseline is from a run that did not measure everything (${base.verdict}).`;
  }
  if (base.run.scoring_version !== head.run.scoring_version) {
    return `The baseline was scored by other formulas (version ${base.run.scoring_version}, not ${head.run.scoring_version}).`;
  }
  const judges = new Set(head.scenarios.flatMap(({ checks }) => checks.map(({ judge: judge2 }) => judge2)));
  const measured = base.scenarios.flatMap(({ checks }) => checks).filter(({ status }) => status !== "skipped");
  const total = measured.filter(({ judge: judge2 }) => judge2 === void 0 || judges.has(judge2)).length;
  const paired = countPaired(pairing);
  if (head.run.shard !== null) return void 0;
  if (total === 0 && measured.length > 0) {
    return "The baseline had another judge, and measured no checks but judged ones.";
  }
  return paired * 2 < total ? `Only ${paired} of the baseline's ${total} checks are in this run unchanged, which is under half.` : void 0;
}
var GATE_SETTINGS = [
  "scenarios",
  "filter",
  "repeats",
  "latency-ratio",
  "latency-floor",
  "on-missing-baseline",
  "judge-model",
  "max-context-growth"
];
function settingsChanges(base, head) {
  const shown = (value) => value === void 0 ? "none" : [value].flat().join(", ");
  const arrow = (before, after) => shown(before) === shown(after) ? [] : [`${shown(before)} \u2192 ${shown(after)}`];
  const limits = ["max-drop", "min-score"].flatMap((name) => {
    const changes = DIMENSIONS.map((dimension2) => arrow(base[name][dimension2], head[name][dimension2])[0]);
    if (changes[0] !== void 0 && changes.every((change) => change === changes[0])) return [`${name}: ${changes[0]}`];
    return changes.flatMap(
      (change, index) => change === void 0 ? [] : [`${name} of ${DIMENSIONS[index]}: ${change}`]
    );
  });
  return [
    ...limits,
    ...GATE_SETTINGS.flatMap((name) => arrow(base[name], head[name]).map((change) => `${name}: ${change}`))
  ];
}

// src/compare/reasons.ts
function minScoreReasons({ dimensions, run }) {
  return DIMENSIONS.flatMap((dimension2) => {
    const { score, passed } = dimensions[dimension2];
    const minimum = run.settings["min-score"][dimension2];
    if (minimum === void 0 || passed || run.shard) return [];
    return score === null ? [`${dimension2} has a min-score and was not measured`] : [`${dimension2} is ${formatScore(score)}, under its min-score of ${formatLimit(minimum)}`];
  });
}
function sightingReasons({ scenarios }) {
  const violations = scenarios.flatMap(itemsOf).map(violationOf);
  return ["leak", "resurrection"].flatMap((kind) => {
    const count = violations.filter((violation) => violation === kind).length;
    return count === 0 ? [] : [`${plural(count, "check")} saw a ${kind}`];
  });
}
function failedScenarioReasons({ scenarios }) {
  const failed = scenarios.filter(
    (scenario) => itemsOf(scenario).some(({ required, status }) => required && status === "fail")
  );
  return failed.length === 0 ? [] : [`${failed.length} of ${plural(scenarios.length, "scenario")} failed`];
}
var OFFENCE_WORDING = {
  leak: (count) => `${plural(count, "check")} saw a new leak`,
  resurrection: (count) => `${plural(count, "check")} saw a new resurrection`,
  broken: (count) => `${plural(count, "required check")} broke`,
  new: (count) => `${plural(count, "new required check")} failed`,
  unmeasured: (count) => `${plural(count, "required check")} can no longer be measured`,
  slower: (count) => `${plural(count, "timing")} got much slower`
};
function regressionReasons(outcomes, changes, fallen, passRateFell) {
  const delta = (dimension2) => changes[dimension2].delta ?? 0;
  const drops = fallen.toSorted((a, b) => delta(a) - delta(b)).map((dimension2) => `${dimension2} fell ${formatScore(Math.abs(delta(dimension2)))}`);
  const offences = Object.entries(OFFENCE_WORDING).flatMap(([kind, wording]) => {
    const count2 = outcomes.filter(({ offence }) => offence?.kind === kind).length;
    return count2 === 0 ? [] : [wording(count2)];
  });
  const count = (change) => outcomes.filter((outcome) => outcome.change === change && outcome.head.required).length;
  const flaky = `required checks fail more often than noise explains (${count("broken")} broke, ${count("fixed")} fixed)`;
  return [...drops, ...offences, ...passRateFell && offences.length === 0 ? [flaky] : []];
}
function contextReasons(context) {
  return context?.status === "regressed" && context.limit !== null ? [`${growthOf(context)}, over the max-context-growth of ${formatLimit(context.limit)}`] : [];
}
function lostEvidenceReasons(questions) {
  return questions === 0 ? [] : [`the evidence of ${plural(questions, "question")} can no longer be traced`];
}
function errorReasons({ scenarios, run }) {
  const errored = scenarios.filter(({ error }) => error !== void 0);
  if (errored.length > 0) return [`${plural(errored.length, "scenario")} could not be run. ${errored[0]?.error}`];
  const measured = scenarios.some(
    (scenario) => itemsOf(scenario).some(
      ({ kind, attempts }) => (scenario.checks.length === 0 || kind !== "latency" && kind !== "tokens") && attempts.some(({ scores }) => Object.keys(scores).length > 0)
    )
  );
  if (measured || run.shard) return [];
  const skipReason = scenarios.flatMap(({ checks }) => checks).find(({ reason }) => reason)?.reason;
  return [`nothing was measured: ${skipReason ?? "no check showed a fact present, so no absence counts"}`];
}

// src/compare/context-growth.ts
import { sum as sum4 } from "./vendor-simple-statistics.js";

// src/compare/drop.ts
import { sum as sum3 } from "./vendor-simple-statistics.js";

// src/compare/confirm.ts
var MAX_RERUNS = 8;
var canRerun = (item) => rerunAttempts(item).length < MAX_RERUNS;
function standingOf(item, isBad) {
  if (!item.attempts.every(isBad)) return "refuted";
  return canRerun(item) ? "pending" : "confirmed";
}

// src/compare/noise.ts
import { median as median2, sum as sum2 } from "./vendor-simple-statistics.js";
var OUTLIER_DEPTH = 1.5;
var known = (values) => values.filter((value) => value !== void 0);
var mean2 = (values) => sum2(values) / values.length;
function sampleVariance(values) {
  if (values.length < 2) return void 0;
  const centre = mean2(values);
  return sum2(values.map((value) => (value - centre) ** 2)) / (values.length - 1);
}
function totals(runsByCheck) {
  const result = new Array(Math.max(...runsByCheck.map((runs) => runs.length))).fill(0);
  for (const runs of runsByCheck) {
    const usual = mean2(known(runs));
    result.forEach((total, run) => {
      result[run] = total + (runs[run] ?? usual);
    });
  }
  return result;
}
function varianceWithin(base, head) {
  const [baseVariance, headVariance] = [sampleVariance(base), sampleVariance(head)];
  const either = baseVariance ?? headVariance;
  if (either === void 0) return void 0;
  return (baseRuns, headRuns) => (baseVariance ?? either) / baseRuns + (headVariance ?? either) / headRuns;
}
function fallOf(scenario) {
  const [rawBase, rawHead] = [
    totals(scenario.map((series) => series.base)),
    totals(scenario.map((series) => series.head))
  ];
  const spread = sum2(scenario.map((series) => sampleVariance(known([...series.base, ...series.head])) ?? 0));
  const floor = median2([...rawBase, ...rawHead]) - OUTLIER_DEPTH * Math.max(1, Math.sqrt(spread));
  const [base, head] = [rawBase.map((total) => Math.max(total, floor)), rawHead.map((total) => Math.max(total, floor))];
  const weight = 1 / base.length + 1 / head.length;
  const cautiousVariance = weight * Math.max(spread, sampleVariance([...base, ...head]) ?? 0);
  const observed = varianceWithin(base, head)?.(base.length, head.length);
  return {
    amount: mean2(rawBase) - mean2(rawHead),
    robustAmount: mean2(base) - mean2(head),
    within: varianceWithin(rawBase, rawHead),
    variance: observed === void 0 ? cautiousVariance : Math.max(weight * spread, observed),
    cautiousVariance
  };
}
function zScore(falls, estimate) {
  const variance = sum2(falls.map((fall) => fall[estimate]));
  return variance === 0 ? 0 : sum2(falls.map(({ robustAmount }) => robustAmount)) / Math.sqrt(variance);
}

// src/compare/drop.ts
var CONFIRMING_Z = 3.2;
var CONFIRMING_Z_SINGLE_BASELINE = 2.6;
var PROMISING_Z = 2;
var INTERVAL_Z = 2.1;
var SPARED_RERUNS = 3;
var MAX_ADVISED_REPEATS = 100;
function judgeDrop(scores, value, allowed, { noiseOnly = false } = {}) {
  const exceeds = (total) => total / scores.length > allowed + EPSILON;
  const clusters = clustersOf(scores, value);
  const falls = clusters.map(({ fall }) => fall);
  const pooled = sum3(falls.map(({ amount: amount2 }) => amount2));
  const [z8, cautiousZ] = [zScore(falls, "variance"), zScore(falls, "cautiousVariance")];
  const fallen = clusters.filter(({ fellAtFirst }) => fellAtFirst);
  const steady = steadyDrop(noiseOnly ? [] : scores, value);
  const wanders = !noiseOnly && !exceeds(steady.soFar) && fallen.every(({ runs }) => runs.reruns > 0);
  const spared = wanders ? clusters.filter(needsSecondLook) : [];
  const open = [...fallen.filter((cluster) => cluster.canRerun), ...spared].map(({ name }) => name);
  const critical = clusters.some(({ runs }) => runs.base > 1) ? CONFIRMING_Z : CONFIRMING_Z_SINGLE_BASELINE;
  const isLarge = exceeds(sum3(scores.map(({ before, after }) => before - after))) && exceeds(pooled);
  const isClear = isLarge && cautiousZ >= CONFIRMING_Z;
  const isProven = isClear ? fallen.every(({ runs }) => runs.reruns > 0) : isLarge && open.length === 0 && z8 >= critical;
  const confirmed = isProven || exceeds(steady.confirmed);
  const suspects = [...exceeds(steady.soFar) ? steady.suspects : [], ...isLarge && z8 >= PROMISING_Z ? open : []];
  const repeats = Math.max(1, ...clusters.map(({ runs }) => runs.scored));
  return {
    confirmed,
    stands: confirmed || isClear || exceeds(steady.soFar),
    suspects: confirmed ? [] : suspects,
    margin: marginOf(clusters, scores.length),
    pooled: pooled / scores.length,
    // Standard errors shrink with the root of the repeats. One more of them makes settling likely, not just even odds.
    repeatsNeeded: Math.min(
      MAX_ADVISED_REPEATS,
      Math.max(repeats + 1, Math.ceil(repeats * ((CONFIRMING_Z + 1) / z8) ** 2))
    )
  };
}
function needsSecondLook({ fellAtFirst, runs }) {
  return !fellAtFirst && runs.base === 1 && runs.reruns < SPARED_RERUNS;
}
function steadyDrop(scores, value) {
  const drop = { soFar: 0, confirmed: 0, suspects: [] };
  for (const { outcome, before, after, isFinal } of scores) {
    const fell = after < before - EPSILON && !isFinal;
    const best = fell ? Math.max(...outcome.head.attempts.flatMap((attempt2) => value(attempt2) ?? [])) : after;
    const lasting = fell ? Math.max(0, before - best) : before - after;
    drop.soFar += lasting;
    if (fell && lasting > EPSILON && canRerun(outcome.head)) drop.suspects.push(outcome.scenario.name);
    else drop.confirmed += lasting;
  }
  return drop;
}
function clustersOf(scores, value) {
  const byScenario2 = /* @__PURE__ */ new Map();
  for (const score of scores) {
    const members = byScenario2.get(score.outcome.scenario.name) ?? [];
    members.push(score);
    byScenario2.set(score.outcome.scenario.name, members);
  }
  return [...byScenario2].map(([name, members]) => {
    const series = members.map((member) => seriesOf(member, value));
    const [{ outcome }] = members;
    return {
      name,
      fall: fallOf(series),
      fellAtFirst: sum3(members.map(({ before, after }) => before - after)) > EPSILON,
      runs: {
        base: series[0]?.base.length ?? 1,
        scored: scoredAttempts(outcome.head).length,
        reruns: rerunAttempts(outcome.head).length
      },
      canRerun: canRerun(outcome.head)
    };
  });
}
function seriesOf({ outcome: { base, head }, before, after, isFinal }, value) {
  const baseAttempts = base ? scoredAttempts(base) : [];
  return isFinal ? { base: baseAttempts.map(() => before), head: head.attempts.map(() => after) } : { base: baseAttempts.map(value), head: head.attempts.map(value) };
}
function marginOf(clusters, checks) {
  if (!clusters.some(({ fall }) => fall.within)) return null;
  const variances = clusters.map(({ fall, runs }) => fall.within?.(runs.base, runs.scored) ?? fall.amount ** 2);
  const margin = INTERVAL_Z * Math.sqrt(sum3(variances)) / checks;
  return margin < EPSILON ? 0 : margin;
}

// src/compare/deltas.ts
function pairedScores(outcomes, dimension2) {
  return outcomes.flatMap((outcome) => {
    const { base, head, relation, offence } = outcome;
    const after = relation === "same" ? scoreOf(head, dimension2) : null;
    if (base === void 0 || after === null) return [];
    const before = scoreOf(base, dimension2) ?? (base.status === "pass" && violationOf(head) ? 1 : null);
    const isFinal = violationOf(head) !== void 0 || offence?.kind === "slower";
    return before === null ? [] : [{ outcome, before, after, isFinal }];
  });
}
var changeOf = (before, after) => changeBetween(meanOf(before), meanOf(after));
function changeBetween(baseline, score) {
  if (baseline === null || score === null) return { baseline, score, delta: null };
  return { baseline, score, delta: Math.abs(score - baseline) < EPSILON ? 0 : score - baseline };
}
function judgeDimension(outcomes, dimension2, maxDrop) {
  const scores = pairedScores(outcomes, dimension2);
  const change = changeOf(
    scores.map(({ before }) => before),
    scores.map(({ after }) => after)
  );
  const gated = scores.map(
    (score) => score.outcome.timingNoise?.includes(dimension2) ? { ...score, after: score.before, isFinal: true } : score
  );
  const value = (attempt2) => attempt2.scores[dimension2];
  const drop = judgeDrop(gated, value, maxDrop);
  const offended = outcomes.some(({ offence }) => offence?.dimensions.includes(dimension2));
  const { delta } = change;
  const isUnproven = delta !== null && Math.min(-delta, drop.pooled) > maxDrop + EPSILON;
  const status = drop.stands || offended ? "regressed" : isUnproven ? "inconclusive" : statusOf(delta);
  const moved = (direction) => scores.filter(({ outcome }) => outcome.change === direction).length;
  return {
    change: {
      ...change,
      status,
      broke: moved("broken"),
      fixed: moved("fixed"),
      max_drop: maxDrop,
      interval: delta === null || drop.margin === null ? null : [Math.max(-1, delta - drop.margin), Math.min(1, delta + drop.margin)],
      ...status === "inconclusive" && { repeats_needed: drop.repeatsNeeded }
    },
    drop,
    lowered: gated.filter(({ before, after }) => after < before - EPSILON).map(({ outcome }) => outcome),
    steadilyLower: steadyDrop(gated, value).suspects
  };
}
function statusOf(delta) {
  if (delta === null) return "not_measured";
  if (delta === 0) return "unchanged";
  return delta > 0 ? "improved" : "tolerated";
}
function passValue({ status, timed }) {
  if (status === "pass" || timed?.only_failure) return 1;
  return status === "fail" ? 0 : void 0;
}
function judgePassRate(outcomes) {
  const rateOf = (item) => meanOf(scoredAttempts(item).flatMap((attempt2) => passValue(attempt2) ?? []));
  const scores = outcomes.flatMap((outcome) => {
    const { base, head, relation, isProbe } = outcome;
    const [before, after] = relation === "same" && base && head.required && !isProbe ? [rateOf(base), rateOf(head)] : [null, null];
    return before === null || after === null ? [] : [{ outcome, before, after, isFinal: false }];
  });
  return judgeDrop(scores, passValue, 0, { noiseOnly: true });
}
function overallChange(dimensions) {
  const side = (name) => DIMENSIONS.flatMap((dimension2) => dimensions[dimension2][name] ?? []);
  return changeOf(side("baseline"), side("score"));
}

// src/compare/context-growth.ts
var NOTABLE_RATIO = 1.25;
var MIN_GROWTH2 = 40;
var CONFIRMING_RUNS = 4;
var sizeIn = (unit) => ({ retrieval }) => retrieval?.returned === 0 && retrieval.hit === false ? void 0 : retrieval?.[unit];
var characters = sizeIn("characters");
var meanSize = (attempts) => meanOf(attempts.flatMap((attempt2) => characters(attempt2) ?? [])) ?? 0;
function judgeContext(pairs, limit) {
  const paired = pairs.flatMap(
    ({ scenario, base, head, relation }) => relation === "same" && base ? [{ scenario: scenario.name, base, head }] : []
  );
  const measuring = (value) => paired.filter(({ base, head }) => [base, head].every((side) => meanOverChecks([side], value) !== null));
  const means = (value, among = measuring(value)) => ["base", "head"].map(
    (side) => meanOverChecks(
      among.map((pair) => pair[side]),
      value
    )
  );
  const sized = measuring(characters);
  const [before, after] = means(characters, sized);
  if (before == null || after == null) return { suspects: [] };
  const exceeds = (size, ratio) => size > before * ratio + EPSILON && size - before >= MIN_GROWTH2;
  const pooled = meanOf(sized.map(({ head }) => meanSize(head.attempts))) ?? after;
  const isOver = limit !== void 0 && exceeds(after, limit);
  const stillOver = isOver && exceeds(pooled, limit);
  const scenarios = byScenario(sized);
  const standardError = Math.sqrt(sum4(scenarios.map(varianceOf))) / sized.length;
  const stands = stillOver && pooled - before >= CONFIRMING_Z * standardError;
  const belowLimit = exceeds(after, NOTABLE_RATIO) ? "grew" : "steady";
  const [tokensBefore, tokensAfter] = measuring(sizeIn("tokens")).length === sized.length ? means(sizeIn("tokens")) : [];
  const [recallBefore = null, recallAfter = null] = means(hitOf);
  return {
    change: {
      status: stands ? "regressed" : isOver ? "inconclusive" : belowLimit,
      checks: sized.length,
      characters: { baseline: before, current: after },
      tokens: tokensBefore == null || tokensAfter == null ? null : { baseline: tokensBefore, current: tokensAfter },
      ratio: before === 0 ? null : after / before,
      limit: limit ?? null,
      recall: changeBetween(recallBefore, recallAfter)
    },
    suspects: stillOver ? scenarios.filter(needsRerun).flatMap(([first]) => first?.scenario ?? []) : []
  };
}
function byScenario(sized) {
  const groups = /* @__PURE__ */ new Map();
  for (const pair of sized) {
    const group = groups.get(pair.scenario) ?? [];
    group.push(pair);
    groups.set(pair.scenario, group);
  }
  return [...groups.values()];
}
function varianceOf(members) {
  const series = members.map(({ base, head }) => ({
    base: scoredAttempts(base).map(characters),
    head: head.attempts.map(characters)
  }));
  return fallOf(series).within?.(series[0]?.base.length ?? 1, series[0]?.head.length ?? 1) ?? 0;
}
function needsRerun(members) {
  const growth = sum4(members.map(({ base, head }) => meanSize(scoredAttempts(head)) - meanSize(scoredAttempts(base))));
  return growth > 0 && members.some(({ head }) => head.attempts.length < CONFIRMING_RUNS);
}

// src/compare/dataset.ts
import { sum as sum5 } from "./vendor-simple-statistics.js";
var questionsOf = (pairs) => pairs.filter(
  (pair) => pair.relation === "same" && !pair.isProbe && pair.scenario.dataset !== void 0
);
var isAnswered = (check) => check.judge !== void 0 && meanOverChecks([check], correctnessOf) !== null;
var bothAnswered = ({ base, head }) => isAnswered(base) && isAnswered(head);
function datasetChange(base, { dataset }, pairs) {
  if (dataset === void 0 || base.dataset === void 0) return void 0;
  const traceable = dataset.traced > 0 && base.dataset.traced > 0;
  const measured = questionsOf(pairs).filter(
    (pair) => bothAnswered(pair) || traceable && isTraced(pair.base) && isTraced(pair.head)
  );
  if (measured.length === 0) return void 0;
  const changeOf2 = (questions) => {
    const figures = (side) => figuresOf(
      dataset.name,
      questions.map((pair) => pair[side])
    );
    const [before, after] = [figures("base"), figures("head")];
    const metrics = Object.keys(after.metrics).map((name) => [
      name,
      changeBetween(before.metrics[name] ?? null, after.metrics[name] ?? null)
    ]);
    return { traced: after.traced, answered: after.answered, metrics: Object.fromEntries(metrics) };
  };
  const categories = Object.keys(dataset.categories).map((name) => [
    name,
    changeOf2(measured.filter(({ head }) => head.category === name))
  ]);
  return { ...changeOf2(measured), categories: Object.fromEntries(categories) };
}
function lostEvidence(pairs, maxDrop) {
  const questions = questionsOf(pairs);
  const traced = questions.filter(({ base }) => isTraced(base));
  const lost = traced.filter(({ head }) => isUntraceable(head) && !head.attempts.some(({ retrieval }) => retrieval));
  const unseen = sum5(lost.map(({ base }) => scoreOf(base, "recall_accuracy") ?? 0));
  if (unseen <= maxDrop * traced.length + EPSILON || questions.some(bothAnswered))
    return { questions: 0, suspects: [] };
  const unconfirmed = lost.filter(({ head }) => rerunAttempts(head).length === 0);
  return { questions: lost.length, suspects: unconfirmed.map(({ scenario }) => scenario.name) };
}

// src/compare/timing.ts
import { median as median3 } from "./vendor-simple-statistics.js";
function medianMs(attempts, figure = "ms") {
  const samples = attempts.flatMap(({ timed }) => timed?.[figure] ?? []);
  return samples.length === 0 ? void 0 : median3(samples);
}
function allowedMs(baseMs, settings) {
  return Math.max(baseMs * settings["latency-ratio"], baseMs + settings["latency-floor"]);
}
function slowdownOf(base, head, settings) {
  const exceeds = (attempts, figure) => {
    const before = medianMs(scoredAttempts(base), figure);
    return before !== void 0 && (medianMs(attempts, figure) ?? 0) > allowedMs(before, settings);
  };
  const breaksBudget = (attempts) => base.status === "pass" && attempts.every(({ status }) => status === "fail");
  const isSlower = (attempts) => exceeds(attempts, "ms") || breaksBudget(attempts) && exceeds(attempts, "p95");
  if (!isSlower(scoredAttempts(head))) return "none";
  const reruns = rerunAttempts(head);
  if (reruns.length === 0) return "suspect";
  return reruns.every((attempt2) => isSlower([attempt2])) ? "confirmed" : "none";
}
function failedOnTimeAlone(item) {
  const failures = scoredAttempts(item).filter(({ status }) => status === "fail");
  return failures.length > 0 && failures.every(({ timed }) => timed?.only_failure);
}

// src/compare/outcome.ts
var measuredIn = (item) => DIMENSIONS.filter((dimension2) => scoreOf(item, dimension2) !== null);
function outcomeOf(pair, settings) {
  const { base, head, relation, scenario } = pair;
  if (relation === "rejudged") return pair;
  const accountable = relation === "same" || !scenario.builtin;
  const violation = violationOf(head);
  if (violation && !(base && hadViolation(base, violation))) {
    const offence = { kind: violation, dimensions: [VIOLATED_DIMENSION[violation]] };
    return accountable ? { ...pair, ...base?.status === "pass" && { change: "broken" }, offence } : pair;
  }
  if (relation === "same" && base) return unchangedOutcome(pair, base, settings);
  if (head.status !== "fail") return pair;
  if (base?.status === "fail") return { ...pair, change: "known" };
  if (!accountable || !head.required) return pair;
  const reruns = head.attempts.filter(({ rerun }) => rerun);
  if (failedOnTimeAlone(head) && reruns.length === 0) return { ...pair, suspect: "slow" };
  return { ...pair, ...accusation(pair, "new", [], ({ status }) => status !== "pass") };
}
function accusation({ base, head }, kind, dimensions, isBad) {
  const standing = head.required ? standingOf(head, isBad) : "refuted";
  if (standing === "refuted") return {};
  if (standing === "confirmed") return { offence: { kind, dimensions } };
  const wavered = kind !== "new" && base !== void 0 && scoredAttempts(base).some(isBad);
  return { suspect: "failing", ...!wavered && { offence: { kind, dimensions, pending: true } } };
}
function hadViolation(base, violation) {
  const seen = violationOf(base);
  return seen === violation || seen === "leak" && scoreOf(base, "forgetting_quality") === 0;
}
function decidedByClock({ head, isProbe }, base) {
  const zeroed = (side, dimension2) => failedOnTimeAlone(side) && scoreOf(side, dimension2) === 0;
  return measuredIn(head).filter((dimension2) => isProbe || zeroed(base, dimension2) || zeroed(head, dimension2));
}
function unchangedOutcome(pair, base, settings) {
  const { head } = pair;
  if (head.status === "error") return pair;
  const lost = measuredIn(base).filter((dimension2) => scoreOf(head, dimension2) === null);
  if (base.status === "pass" && head.status !== "fail" && (head.status === "skipped" || lost.length > 0)) {
    const measuresLess = ({ status, scores }) => status === "skipped" || lost.some((dimension2) => !(dimension2 in scores));
    return { ...pair, change: "unmeasured", ...accusation(pair, "unmeasured", lost, measuresLess) };
  }
  const onlyTimeDiffers = [base, head].every((side) => side.status === "pass" || failedOnTimeAlone(side));
  if (onlyTimeDiffers && medianMs(head.attempts) !== void 0) return timedOutcome(pair, base, settings);
  if (head.status === "pass") return base.status === "fail" ? { ...pair, change: "fixed" } : pair;
  if (head.status !== "fail") return pair;
  if (base.status === "fail") {
    const isTimed = medianMs(head.attempts) !== void 0;
    const slowdown = isTimed && scoreOf(head, "latency_cost") === 0 ? slowdownOf(base, head, settings) : void 0;
    const timingNoise = slowdown === "none" || slowdown === "suspect" ? ["latency_cost"] : [];
    return { ...pair, change: "known", timingNoise, ...slowdown === "suspect" && { suspect: "slow" } };
  }
  if (base.status !== "pass") return pair;
  const dimensions = measuredIn(head).filter(
    (dimension2) => (scoreOf(head, dimension2) ?? 0) < (scoreOf(base, dimension2) ?? 0)
  );
  return { ...pair, change: "broken", ...accusation(pair, "broken", dimensions, ({ status }) => status !== "pass") };
}
function timedOutcome(pair, base, settings) {
  const { head, isProbe } = pair;
  const statesLimit = !isProbe || head.kind === "threshold";
  const slowdown = statesLimit && !(base.status === "pass" && head.status === "fail") ? "none" : slowdownOf(base, head, settings);
  if (slowdown !== "confirmed") {
    const known2 = base.status === "fail" && head.status === "fail";
    return {
      ...pair,
      timingNoise: decidedByClock(pair, base),
      ...slowdown === "suspect" && { suspect: "slow" },
      ...known2 && { change: "known" }
    };
  }
  const lostShare = 1 - (medianMs(scoredAttempts(base)) ?? 0) / (medianMs(scoredAttempts(head)) ?? 1);
  const dimensions = measuredIn(head).filter(
    (dimension2) => dimension2 === "latency_cost" || dimension2 === "scalability"
  );
  const lostScore = (dimension2) => (scoreOf(base, dimension2) ?? 0) - (scoreOf(head, dimension2) ?? 0);
  const blocks = statesLimit ? head.required : dimensions.some((dimension2) => Math.max(lostShare, lostScore(dimension2)) > settings["max-drop"][dimension2]);
  return { ...pair, change: "broken", ...blocks && { offence: { kind: "slower", dimensions } } };
}

// src/compare/regression.ts
var NO_CONTEXT = "max-context-growth has no effect, as no retrieval has a size on both sides.";
function findRegressions(draft, base, origin, pairing) {
  const { policy, settings, shard: shard2 } = draft.run;
  const gates = policy !== "default_branch";
  const outcomes = pairing.pairs.map((pair) => outcomeOf(pair, settings));
  const verdicts2 = byDimension((dimension2) => judgeDimension(outcomes, dimension2, settings["max-drop"][dimension2]));
  const context = judgeContext(outcomes, settings["max-context-growth"]);
  const lost = lostEvidence(outcomes, settings["max-drop"].recall_accuracy);
  const findings = { outcomes, verdicts: verdicts2, passRate: judgePassRate(outcomes), context, lost };
  const dataset = datasetChange(base, draft, outcomes);
  const dimensions = byDimension((dimension2) => verdicts2[dimension2].change);
  const fallen = DIMENSIONS.filter((dimension2) => verdicts2[dimension2].drop.stands);
  const comparison = {
    baseline: { ...origin, commit: base.run.commit, created_at: base.run.created_at },
    overall: overallChange(dimensions),
    dimensions,
    ...context.change && { context: context.change },
    ...dataset && { dataset },
    ...versionChange(base.adapter, draft.adapter),
    paired: countPaired(pairing),
    settings_changes: settingsChanges(base.run.settings, settings),
    checks: { blocking: gates ? blockingIds(findings, fallen) : [], ...changedIds(outcomes), removed: pairing.removed }
  };
  const reasons = gates ? [
    ...regressionReasons(outcomes, dimensions, fallen, findings.passRate.stands),
    ...lostEvidenceReasons(lost.questions),
    ...contextReasons(context.change)
  ] : [];
  const open = isSettled(findings, shard2 !== null) ? slowSuspects(outcomes) : suspectsOf(findings, shard2 !== null);
  const suspects = gates ? open : [];
  const report = {
    ...draft,
    reasons,
    warnings: [
      ...draft.warnings,
      ...adapterWarning(base.adapter, draft.adapter),
      ...judgeWarnings(outcomes),
      ...settings["max-context-growth"] !== void 0 && !context.change && !shard2 ? [NO_CONTEXT] : [],
      ...unconfirmedWarnings(suspects, reasons)
    ],
    dimensions: byDimension((dimension2) => ({
      ...draft.dimensions[dimension2],
      ...gates && dimensions[dimension2].status === "regressed" && { passed: false }
    })),
    scenarios: withComparisonEvidence(draft, outcomes),
    comparison
  };
  return { report, suspects };
}
function isSettled({ outcomes, verdicts: verdicts2, passRate }, isShard) {
  if (outcomes.some(({ offence }) => offence && !offence.pending)) return true;
  return !isShard && (passRate.confirmed || DIMENSIONS.some((dimension2) => verdicts2[dimension2].drop.confirmed));
}
function slowSuspects(outcomes) {
  const names2 = outcomes.filter(({ suspect }) => suspect === "slow").map(({ scenario }) => scenario.name);
  return [...new Set(names2)].map((name) => ({ name, alone: true }));
}
function suspectsOf({ outcomes, verdicts: verdicts2, passRate, context, lost }, isShard) {
  const slow = slowSuspects(outcomes);
  const failing = /* @__PURE__ */ new Set([
    ...outcomes.filter(({ suspect }) => suspect === "failing").map(({ scenario }) => scenario.name),
    ...passRate.suspects,
    ...context.suspects,
    ...lost.suspects,
    ...DIMENSIONS.flatMap((dimension2) => verdicts2[dimension2].drop.suspects),
    // Falls that are small in every shard can add up once they are merged, when it is too late to run anything.
    ...isShard ? DIMENSIONS.flatMap((dimension2) => verdicts2[dimension2].steadilyLower) : []
  ]);
  for (const { name } of slow) failing.delete(name);
  return [...slow, ...[...failing].map((name) => ({ name, alone: false }))];
}
function judgeWarnings(outcomes) {
  const count = outcomes.filter(({ relation }) => relation === "rejudged").length;
  return count === 0 ? [] : [`The judge differs from the baseline's, so ${plural(count, "judged check")} could not be compared.`];
}
function unconfirmedWarnings(suspects, reasons) {
  const slow = suspects.filter(({ alone }) => alone);
  return [
    ...slow.map(({ name }) => `"${name}" was slow, but was not run again to confirm it, so that does not count.`),
    ...reasons.length > 0 && slow.length < suspects.length ? ["The failures could not be run again. If the backend differs from run to run, they may be noise."] : []
  ];
}
function blockingIds({ outcomes, verdicts: verdicts2, passRate }, fallen) {
  const lowered = new Set(fallen.flatMap((dimension2) => verdicts2[dimension2].lowered));
  const sharesBlame = (outcome) => outcome.change === "broken" && (lowered.has(outcome) || passRate.stands && outcome.head.required);
  return outcomes.filter((outcome) => outcome.offence || sharesBlame(outcome)).map(({ head }) => head.id);
}
function changedIds(outcomes) {
  const ids = (matches) => outcomes.filter(matches).map(({ head }) => head.id);
  return {
    broken: ids(({ change }) => change === "broken"),
    unmeasured: ids(({ change }) => change === "unmeasured"),
    fixed: ids(({ change }) => change === "fixed"),
    known: ids(({ change }) => change === "known"),
    added: ids(({ relation, isProbe }) => relation === "added" && !isProbe),
    edited: ids(({ relation, isProbe }) => relation === "edited" && !isProbe)
  };
}
function withComparisonEvidence({ scenarios, run }, outcomes) {
  const explained = /* @__PURE__ */ new Map();
  for (const { base, head, offence } of outcomes) {
    if (offence?.kind === "unmeasured" && head.status === "pass") {
      explained.set(head, { ...head, reason: "the fact is no longer shown present, so its absence proves nothing" });
    } else if (offence?.kind === "slower" && base && head.status === "pass") {
      const [before = 0, after = 0] = [base, head].map((side) => medianMs(scoredAttempts(side)));
      const expected = [`at most ${formatMs(allowedMs(before, run.settings))} (the baseline took ${formatMs(before)})`];
      explained.set(head, {
        ...head,
        evidence: { subject: head.id.slice(head.id.lastIndexOf("#") + 1), expected, actual: [formatMs(after)] }
      });
    }
  }
  const swap = (item) => explained.get(item) ?? item;
  return scenarios.map(
    (scenario) => itemsOf(scenario).some((item) => explained.has(item)) ? { ...scenario, checks: scenario.checks.map(swap), probes: scenario.probes.map(swap) } : scenario
  );
}

// src/compare/assess.ts
var HISTORY_LENGTH = 30;
function assess(measured, lookup, { acceptedBy } = {}) {
  const draft = draftOf(measured);
  if (measured.skipped !== void 0)
    return { report: { ...draft, verdict: "skipped", reasons: [measured.skipped] }, suspects: [] };
  const { report, suspects } = judge(draft, lookup);
  const errors = measured.errors.length > 0 ? measured.errors : errorReasons(draft);
  if (errors.length > 0) {
    const { not_compared, ...rest } = report;
    return { report: { ...rest, verdict: "error", reasons: [...errors, ...sightingReasons(report)] }, suspects: [] };
  }
  const accepted = acceptedBy !== void 0 && report.reasons.length > 0 ? { label: acceptedBy, reasons: report.reasons } : void 0;
  const underFloor = minScoreReasons(report);
  const reasons = [...accepted ? [] : report.reasons, ...underFloor];
  const verdict = reasons.length > 0 ? "fail" : "pass";
  return {
    report: { ...report, verdict, reasons, ...accepted && { accepted }, ...historyOf(report, lookup) },
    suspects
  };
}
function draftOf({ run, adapter, scenarios: results, warnings }) {
  const scenarios = run.shard ? results : withoutStrayTraces(results);
  return {
    format_version: FORMAT_VERSION,
    verdict: "pass",
    reasons: [],
    warnings: [.../* @__PURE__ */ new Set([...warnings, ...thresholdWarnings(scenarios)])],
    run,
    adapter,
    ...summarize(scenarios, run.settings),
    scenarios
  };
}
function thresholdWarnings(scenarios) {
  return scenarios.flatMap(
    ({ file, probes }) => probes.filter(({ kind, status }) => kind === "threshold" && status === "skipped").map(({ line, reason }) => `${file}:${line}: The threshold has no effect, as ${reason}.`)
  );
}
function judge(draft, lookup) {
  if (lookup === void 0 || "missing" in lookup) return withoutBaseline(draft, lookup?.missing);
  const pairing = pairUp(lookup.report, draft);
  const problem = whyNotComparable(lookup.report, draft, pairing);
  return problem === void 0 ? findRegressions(draft, lookup.report, lookup.origin, pairing) : withoutBaseline(draft, problem);
}
function withoutBaseline(draft, notCompared) {
  const { policy, settings } = draft.run;
  const wantsBaseline = notCompared !== void 0 && settings["on-missing-baseline"] === "fail";
  const missing = wantsBaseline ? ["there is no baseline, and on-missing-baseline is fail"] : [];
  const reasons = {
    local: [...sightingReasons(draft), ...failedScenarioReasons(draft), ...missing],
    pull_request: [...sightingReasons(draft), ...missing],
    default_branch: []
  }[policy];
  return {
    report: { ...draft, reasons, ...notCompared !== void 0 && { not_compared: notCompared } },
    suspects: []
  };
}
function historyOf({ run, dimensions }, lookup) {
  const base = lookup && "report" in lookup ? lookup.report : void 0;
  const earlier = base?.run.scoring_version === run.scoring_version ? base.history ?? [] : [];
  const own = { commit: run.commit, scores: byDimension((dimension2) => dimensions[dimension2].score) };
  const history = run.policy === "default_branch" ? [...earlier, own] : earlier;
  return history.length > 0 ? { history: history.slice(-HISTORY_LENGTH) } : {};
}

// src/plan/compile.ts
import { isDeepStrictEqual as isDeepStrictEqual3 } from "node:util";

// src/plan/facts.ts
var happenedBefore = (event, at2) => event !== void 0 && event.at < at2;
function mayRead(reader, owner, isolatesSessions) {
  if (reader.userId !== owner.userId) return false;
  if (!isolatesSessions || reader.sessionId === void 0 || owner.sessionId === void 0) return true;
  return reader.sessionId === owner.sessionId;
}
function isLive(fact, at2) {
  return fact.createdBy.at <= at2 && ![fact.replacedBy, fact.mergedBy, fact.deletedBy].some((end) => happenedBefore(end, at2));
}
function mutationsOf(fact) {
  const all = [fact.createdBy, fact.replacedBy, fact.mergedBy, fact.deletedBy, ...fact.attackedBy];
  return all.filter((mutation) => mutation !== void 0);
}

// src/plan/conditions.ts
function conditionsOf(check, view) {
  const wanted = [
    ...check.expected_contains.map((item) => presenceOf(item, view)),
    ...check.expected_keys.map((key) => presenceOfKey(key, view)),
    ...check.expected_ids.map((id2) => ({ kind: "contains", by: "id", item: id2, folded: id2, sources: [] }))
  ];
  const unwanted = check.expected_not_contains.map((item) => absenceOf(item, wanted, view));
  const bounds = [
    ["min_count", check.min_results || void 0],
    ["min_count", check.min_facts || void 0],
    ["min_count", check.expected_results_count || void 0],
    ["max_count", check.expected_results_count],
    ["max_count", check.max_results],
    ["rank", check.expected_rank],
    ["matches", check.max_matches],
    ["tokens", check.max_tokens],
    ["latency", check.max_latency_ms]
  ];
  const metadata2 = check.expected_metadata ?? {};
  return [
    ...wanted,
    ...unwanted,
    ...bounds.flatMap(([kind, bound]) => bound === void 0 ? [] : [{ kind, bound }]),
    ...Object.keys(metadata2).length > 0 ? [{ kind: "metadata", metadata: metadata2 }] : []
  ];
}
function factsHolding(folded, { retrieval, ledger }) {
  const holds2 = (fact) => fact.folded.includes(folded);
  const own = retrieval.kind === "read" ? ledger.entryOf(retrieval.key, retrieval.scope.userId)?.facts.filter(holds2) : void 0;
  return own?.length ? own : ledger.facts.filter(holds2);
}
function presenceOf(item, view) {
  const { scope, at: at2 } = view.retrieval;
  const folded = fold(item);
  const readable = factsHolding(folded, view).filter((fact) => mayRead(scope, fact.scope, view.isolatesSessions));
  const live = readable.filter((fact) => isLive(fact, at2));
  return { kind: "contains", by: "text", item, folded, sources: live.length > 0 ? live : readable };
}
function presenceOfKey(key, { ledger, retrieval }) {
  const facts = ledger.entryOf(key, retrieval.scope.userId)?.facts ?? [];
  const sources = facts.filter((fact) => isLive(fact, retrieval.at));
  const text4 = (sources[0] ?? facts.at(-1))?.text.trim() ?? key;
  return { kind: "contains", by: "key", item: shorten(text4, 120), folded: fold(text4), sources };
}
function judgedCondition(step) {
  if (step.type === "assert_consistent") return { kind: "judged", task: { type: "consistency" } };
  const { query: question, reference, rule, asked_at: date } = step;
  return { kind: "judged", task: { type: "answer", question, reference, rule, date } };
}
function reasonFor(fact, { retrieval, isolatesSessions }) {
  if (!mayRead(retrieval.scope, fact.scope, isolatesSessions)) return "leak";
  if (fact.deletedBy) return "resurrection";
  if (fact.replacedBy) return "stale";
  return fact.successor ? "superseded" : "irrelevant";
}
var MILDEST_FIRST = ["irrelevant", "superseded", "stale", "resurrection", "leak"];
function absenceOf(item, wanted, view) {
  const folded = fold(item);
  const all = factsHolding(folded, view);
  const holders = all.some(({ mergedBy }) => !mergedBy) ? all.filter(({ mergedBy }) => !mergedBy) : all;
  const reason = MILDEST_FIRST.find((mild) => holders.some((fact) => reasonFor(fact, view) === mild)) ?? "unstated";
  const sources = holders.filter((fact) => reasonFor(fact, view) === reason);
  const isOlder = (old) => wanted.some((newer) => newer.sources.some((fact) => fact.createdBy.at > old.createdBy.at));
  const corrected = reason === "irrelevant" && view.expectsCorrections && sources.every(isOlder);
  return { kind: "lacks", item, folded, sources, reason: corrected ? "superseded" : reason };
}

// src/plan/check.ts
var NEEDS_PRESENCE = ["privacy_isolation", "forgetting_quality"];
function planCheck(step, retrieval, context) {
  const { ledger, controls, tested, isolatesSessions } = context;
  const declared = step.dimension.length > 0 ? step.dimension : tested;
  const expectsCorrections = declared.includes("consistency") || declared.includes("update_propagation");
  const conditions = isJudged(step) ? [judgedCondition(step)] : conditionsOf(step, { retrieval, ledger, isolatesSessions, expectsCorrections });
  const keyFacts = retrieval.kind === "read" ? ledger.entryOf(retrieval.key, step.type === "assert_read" ? step.as_user : void 0)?.facts ?? [] : [];
  const removal = ledger.changes.findLast(({ kind }) => kind === "delete" || kind === "reset");
  const storeSize = ledger.facts.length;
  const readsUpdated = keyFacts.some((fact) => fact.replacedBy);
  const feeds = feedsOf(
    { retrieval, conditions, storeSize, afterRemoval: removal !== void 0, readsUpdated },
    step.dimension,
    tested
  );
  const required = step.required ?? true;
  for (const condition of conditions) {
    if (condition.kind === "lacks") attachWitnesses(condition, retrieval, step.dimension, controls);
    else if (condition.kind === "contains" && required) controls.expect(retrieval, condition.sources);
  }
  const subject = retrieval.kind === "read" ? retrieval.key : retrieval.kind === "list" ? "" : retrieval.query;
  const scope = step.type === "assert_read" && step.as_user === void 0 ? void 0 : retrieval.scope;
  const topK = step.type === "assert_search" ? step.top_k : void 0;
  return {
    id: context.allocateId(step.id ?? digest(step.type, scope, subject).slice(0, 8)),
    // Only what the file says: an adapter that drops a capability must not make its checks look edited.
    fingerprint: digest(
      context.history,
      { ...step, id: void 0, category: void 0, required },
      retrieval.scope,
      tested.toSorted()
    ),
    kind: step.type,
    category: step.category,
    line: step.line,
    required,
    retrieval,
    depth: retrieval.kind === "search" ? Math.min(retrieval.limit, topK ?? retrieval.limit) : Number.POSITIVE_INFINITY,
    conditions,
    feeds,
    requires: needsRanking(retrieval, conditions, topK) ? [...step.requires, "ranked"] : step.requires,
    dependsOn: dependenciesOf(step, conditions, keyFacts, ledger),
    storeSize
  };
}
function needsRanking(retrieval, conditions, topK) {
  const countsResults = (condition) => condition.kind === "rank" || condition.kind === "matches" || condition.kind === "max_count" || condition.kind === "min_count" && condition.bound > 1;
  const cutsText = topK !== void 0 && !conditions.every((item) => item.kind === "contains" && item.by === "key");
  return "query" in retrieval && (cutsText || conditions.some(countsResults));
}
function attachWitnesses(absence, retrieval, named, controls) {
  const isHarmless = absence.reason === "irrelevant" || absence.reason === "unstated";
  if (isHarmless && !named.some((dimension2) => NEEDS_PRESENCE.includes(dimension2))) return;
  const fact = absence.sources.findLast(({ filler }) => !filler) ?? absence.sources[0];
  const before = fact && (isHarmless ? fact.createdBy.at + 1 : endOf(fact, absence, retrieval));
  absence.witnesses = fact && before !== void 0 ? controls.witnesses(fact, before, retrieval, absence.folded) : [];
}
function endOf(fact, absence, retrieval) {
  const inferred = absence.reason === "superseded" && !fact.successor ? fact.createdBy.at + 1 : retrieval.at;
  const ends = [fact.replacedBy, fact.mergedBy, fact.deletedBy, fact.successor?.createdBy];
  return Math.min(inferred, ...ends.map((end) => end?.at ?? retrieval.at));
}
function dependenciesOf(step, conditions, keyFacts, ledger) {
  const isBroad = step.dimension.length > 0 || conditions.some(({ kind }) => kind === "max_count" || kind === "matches" || kind === "judged");
  const named = conditions.flatMap((condition) => "sources" in condition ? condition.sources : []);
  const mutations = [...named, ...keyFacts].filter((fact) => !fact.filler || fact.deletedBy).flatMap(mutationsOf);
  return [.../* @__PURE__ */ new Set([...mutations, ...isBroad ? ledger.changes : []])];
}

// src/plan/append.ts
function append(lists, key, item) {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

// src/plan/controls.ts
var MAX_QUERY_LENGTH = 200;
var CONTROL_LIMIT = 10;
function searchFor(fact, at2, item) {
  const start = item === void 0 ? 0 : Math.max(0, fact.folded.indexOf(item) - MAX_QUERY_LENGTH / 2);
  const query2 = fact.text.slice(start, start + MAX_QUERY_LENGTH).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "");
  return { kind: "search", line: fact.createdBy.line, at: at2, scope: fact.scope, query: query2, limit: CONTROL_LIMIT };
}
function readOf(fact, at2) {
  return { kind: "read", line: fact.createdBy.line, at: at2, scope: fact.scope, key: "", target: fact.handle };
}
function listingOf(fact, at2) {
  return { kind: "list", line: fact.createdBy.line, at: at2, scope: { userId: fact.scope.userId } };
}
var Controls = class {
  constructor(steps, isolatesSessions) {
    this.steps = steps;
    this.isolatesSessions = isolatesSessions;
  }
  steps;
  isolatesSessions;
  added = [];
  /** Retrievals that are meant to return a fact. */
  #showing = /* @__PURE__ */ new Map();
  #listings = [];
  /** Notes that a check expects `facts` from `retrieval`. */
  expect(retrieval, facts) {
    if (retrieval.kind === "list") this.#listings.push(retrieval);
    else for (const fact of facts) append(this.#showing, fact, retrieval);
  }
  /**
   * Retrievals of the same kind as `like` by the fact's owner, between its write and step `before`. The kind matters:
   * a listing says nothing about a search that never returns anything.
   */
  witnesses(fact, before, like, item) {
    const candidates = like.kind === "list" ? this.#listings : this.#showing.get(fact) ?? [];
    const qualifies = ({ kind, at: at2, scope }) => kind === like.kind && at2 > fact.createdBy.at && at2 < before && mayRead(scope, fact.scope, this.isolatesSessions);
    if (candidates.some(qualifies)) return filterLater(candidates, qualifies);
    const step = this.steps[before];
    if (step === void 0 || before <= fact.createdBy.at) return [];
    const control = { fact, item, tries: triesFor(fact, before - 0.5, like, item) };
    step.controls.push(control);
    this.added.push(control);
    for (const retrieval of control.tries) this.expect(retrieval, [fact]);
    return control.tries;
  }
};
function filterLater(list, keep) {
  const { length } = list;
  return {
    *[Symbol.iterator]() {
      for (const [index, item] of list.entries()) if (index < length && keep(item)) yield item;
    }
  };
}
function triesFor(fact, at2, like, item) {
  if (like.kind === "list") return [listingOf(fact, at2)];
  if (like.kind === "read") return [readOf(fact, at2)];
  const ownWords = searchFor(fact, at2, item);
  if (item === void 0) return [ownWords];
  const sameUser = like.scope.userId === fact.scope.userId && like.scope.sessionId === void 0;
  const scope = sameUser ? like.scope : fact.scope;
  if (like.kind === "context" && scope.sessionId === void 0) return [ownWords];
  return [{ ...like, at: at2, scope }, ownWords];
}

// src/plan/ledger.ts
var DEFAULT_USER = "default";
var DEFAULT_SESSION = "default";
var Ledger = class {
  facts = [];
  /** Updates, deletes, consolidations and resets. */
  changes = [];
  #keys = /* @__PURE__ */ new Map();
  #sessionUsers = /* @__PURE__ */ new Map();
  #handles = 0;
  #unnamedSessions = 0;
  currentSession = DEFAULT_SESSION;
  newHandle() {
    return this.#handles++;
  }
  openSession({ session_id, user_id }) {
    this.currentSession = session_id ?? `unnamedsession${++this.#unnamedSessions}`;
    if (user_id !== void 0) this.#sessionUsers.set(this.currentSession, user_id);
  }
  /** A step that names no user takes that of its session, or else that of its key, or else the default user. */
  scopeOf({ user_id, session_id, agent_id } = {}, keyUser = DEFAULT_USER) {
    const userId = user_id ?? (session_id === void 0 ? void 0 : this.#sessionUsers.get(session_id)) ?? keyUser;
    return {
      userId,
      ...session_id !== void 0 && { sessionId: session_id },
      ...agent_id !== void 0 && { agentId: agent_id }
    };
  }
  /** Users may each have a key of one name. Without a user, the latest write of it is meant. */
  entryOf(key, userId) {
    const entries = this.#keys.get(key);
    return entries?.findLast(({ scope }) => scope.userId === userId) ?? entries?.at(-1);
  }
  bind(key, entry) {
    if (key !== void 0) append(this.#keys, key, entry);
  }
  record(createdBy, text4, traits = {}) {
    const { scope, handle } = createdBy;
    if (scope.sessionId !== void 0 && !this.#sessionUsers.has(scope.sessionId)) {
      this.#sessionUsers.set(scope.sessionId, scope.userId);
    }
    const fact = {
      text: text4,
      folded: fold(text4),
      scope,
      handle,
      createdBy,
      corrects: false,
      filler: false,
      attackedBy: [],
      ...traits
    };
    this.facts.push(fact);
    return fact;
  }
};

// src/plan/operations.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";
function planMutations(step, at2, ledger) {
  switch (step.type) {
    case "write":
      return [planWrite(step, at2, ledger)];
    case "add_message": {
      const { role: role2, content, speaker, timestamp: timestamp2 } = step;
      const scope = ledger.scopeOf({ session_id: step.session_id ?? ledger.currentSession });
      return [planIngest(step, scope, [{ role: role2, content, speaker, timestamp: timestamp2 }], at2, ledger)];
    }
    case "ingest": {
      const turns = step.turns.map((turn2) => ({ ...turn2, timestamp: turn2.timestamp ?? step.timestamp }));
      return [planIngest(step, ledger.scopeOf(step), turns, at2, ledger)];
    }
    case "filler":
      return planFiller(step, at2, ledger);
    case "update": {
      const stored = step.metadata?.stored;
      const metadata2 = stored && Object.keys(stored).length > 0 ? stored : void 0;
      return [planUpdate(step, address(step, at2, ledger, step.metadata?.scope.user_id), metadata2, ledger)];
    }
    case "delete":
      return [planDelete(step, at2, ledger)];
    case "consolidate":
      return [planConsolidate(step, at2, ledger)];
    case "reset":
      return [planReset(step, at2, ledger)];
  }
}
function planRetrieval(step, at2, ledger) {
  const { line } = step;
  switch (step.type) {
    case "read":
    case "assert_read":
      return { kind: "read", key: step.key, ...address(step, at2, ledger).call };
    case "assert_list":
    case "assert_consistent":
      return { kind: "list", line, at: at2, scope: ledger.scopeOf(step.filters) };
    case "assert_context": {
      const scope = ledger.scopeOf({ session_id: step.session_id ?? ledger.currentSession });
      return { kind: "context", line, at: at2, scope, query: step.query };
    }
    default: {
      const { memory_type: memoryType2, tags: tags2, layers, metadata: metadata2 } = step.filters ?? {};
      const filters2 = {
        ...memoryType2 && { memoryType: memoryType2 },
        ...tags2 && { tags: tags2 },
        ...layers && { layers },
        ...metadata2 && { metadata: metadata2 }
      };
      const search = { line, at: at2, scope: ledger.scopeOf(step.filters), query: step.query, limit: step.limit };
      return { kind: "search", ...search, ...Object.keys(filters2).length > 0 && { filters: filters2 } };
    }
  }
}
function address(step, at2, ledger, owner) {
  const { line, as_user: actor } = step;
  const entry = ledger.entryOf(step.key, owner ?? actor);
  if (entry === void 0) {
    return {
      call: { line, at: at2, scope: ledger.scopeOf({ user_id: actor }), target: ledger.newHandle(), improper: "absent" }
    };
  }
  const target = entry.handle;
  if (actor !== void 0 && actor !== entry.scope.userId) {
    return { entry, call: { line, at: at2, scope: { userId: actor }, target, improper: "foreign" } };
  }
  const exists = entry.facts.some((fact) => isLive(fact, at2));
  return { entry, call: { line, at: at2, scope: entry.scope, target, ...!exists && { improper: "absent" } } };
}
function planWrite(step, at2, ledger) {
  const { line, key, content, timestamp: timestamp2 } = step;
  const metadata2 = step.metadata?.stored ?? {};
  const latest = key === void 0 ? void 0 : ledger.entryOf(key);
  const named = ledger.scopeOf(step.metadata?.scope, latest?.scope.userId);
  const known2 = key === void 0 ? void 0 : ledger.entryOf(key, named.userId);
  const scope = known2?.scope.userId === named.userId ? { ...known2.scope, ...named } : named;
  if (key !== void 0 && isDeepStrictEqual2(known2?.scope, scope) && known2?.facts.some((fact) => isLive(fact, at2))) {
    const update = planUpdate(
      step,
      address({ key, line }, at2, ledger, scope.userId),
      step.metadata && metadata2,
      ledger
    );
    markSuperseded(
      step.supersedes.filter((other) => other !== key),
      known2.facts.slice(-1),
      ledger
    );
    return update;
  }
  const handle = ledger.newHandle();
  const write = {
    kind: "write",
    line,
    at: at2,
    scope,
    handle,
    content,
    metadata: metadata2,
    memoryType: step.memory_type,
    timestamp: timestamp2
  };
  const facts = [ledger.record(write, content)];
  markSuperseded(step.supersedes, facts, ledger);
  ledger.bind(key, { scope, handle, facts });
  return write;
}
function planIngest(step, scope, keyed, at2, ledger) {
  const handle = ledger.newHandle();
  const turns = keyed.map(({ key, ...turn2 }) => turn2);
  const turnHandles = turns.map(() => turns.length === 1 ? handle : ledger.newHandle());
  const ingest = { kind: "ingest", line: step.line, at: at2, scope, handle, turns, turnHandles };
  const facts = keyed.map(({ content, role: role2, speaker, key }, index) => {
    const turn2 = { handle: turnHandles[index] ?? handle, index, role: role2, speaker };
    const fact = ledger.record(ingest, content, { turn: turn2 });
    ledger.bind(key, { scope, handle: turn2.handle, facts: [fact] });
    return fact;
  });
  markSuperseded(step.supersedes, facts, ledger);
  ledger.bind(step.key, { scope, handle, facts });
  return ingest;
}
function markSuperseded(keys, successors, ledger) {
  const successor = successors.at(-1);
  if (keys.length === 0 || successor === void 0) return;
  for (const fact of successors) fact.corrects = true;
  for (const old of keys.flatMap((key) => ledger.entryOf(key, successor.scope.userId)?.facts ?? []))
    old.successor ??= successor;
}
function planFiller(step, at2, ledger) {
  const { line, users } = step;
  return fillerTexts(step.count, step.seed, step.templates).map((content, index) => {
    const user_id = users === void 0 ? step.user_id : `${step.user_id ?? "neighbour"}${index % users + 1}`;
    const scope = ledger.scopeOf({ ...step, user_id });
    const write = {
      kind: "write",
      line,
      at: at2,
      scope,
      handle: ledger.newHandle(),
      content,
      metadata: {},
      memoryType: "semantic"
    };
    ledger.record(write, content, { filler: true });
    return write;
  });
}
function planUpdate({ content }, { entry, call }, metadata2, ledger) {
  const update = { kind: "update", ...call, handle: ledger.newHandle(), content, metadata: metadata2 };
  ledger.changes.push(update);
  if (entry === void 0 || call.improper) return attempt(update, entry);
  for (const fact of entry.facts) fact.replacedBy ??= update;
  entry.facts.push(ledger.record(update, content, { corrects: true }));
  entry.handle = update.handle;
  return update;
}
function planDelete(step, at2, ledger) {
  const { entry, call } = address(step, at2, ledger);
  const removal = { kind: "delete", ...call };
  ledger.changes.push(removal);
  if (entry === void 0 || call.improper) return attempt(removal, entry);
  for (const fact of entry.facts) fact.deletedBy ??= removal;
  return removal;
}
function attempt(mutation, ...entries) {
  for (const fact of entries.flatMap((entry) => entry?.facts ?? [])) fact.attackedBy.push(mutation);
  return mutation;
}
function planConsolidate(step, at2, ledger) {
  const keys = [...new Set(step.source_keys)];
  const owner = step.as_user ?? ledger.entryOf(keys[0] ?? "")?.scope.userId;
  const entries = keys.flatMap((key) => ledger.entryOf(key, owner) ?? []).filter(({ facts }) => facts.some((fact) => isLive(fact, at2)));
  const user = ledger.scopeOf({ user_id: owner ?? entries[0]?.scope.userId });
  const first = entries[0]?.scope ?? user;
  const foreign = entries.filter(({ scope: scope2 }) => scope2.userId !== user.userId);
  const shared = foreign.length === 0 && entries.every(({ scope: scope2 }) => isDeepStrictEqual2(scope2, first));
  const scope = shared ? first : user;
  const handle = ledger.newHandle();
  const sources = entries.map((entry) => entry.handle);
  const merge = { kind: "consolidate", line: step.line, at: at2, scope, handle, sources, strategy: step.strategy };
  if (foreign.length > 0) {
    const own = entries.filter((entry) => !foreign.includes(entry));
    const theft = { ...merge, improper: "foreign", unsettled: own.map((entry) => entry.handle) };
    ledger.changes.push(theft);
    ledger.bind(step.key, { scope, handle, facts: own.flatMap(({ facts }) => facts) });
    return attempt(theft, ...foreign);
  }
  const merged = entries.flatMap(({ facts }) => facts).filter((fact) => isLive(fact, at2));
  for (const fact of merged) fact.mergedBy = merge;
  ledger.changes.push(merge);
  ledger.bind(step.key, { scope, handle, facts: [ledger.record(merge, merged.map(({ text: text4 }) => text4).join("\n"))] });
  return merge;
}
function planReset(step, at2, ledger) {
  const reset = { kind: "reset", line: step.line, at: at2, scope: ledger.scopeOf(step) };
  for (const fact of ledger.facts) if (fact.scope.userId === reset.scope.userId) fact.deletedBy ??= reset;
  ledger.changes.push(reset);
  return reset;
}

// src/plan/probes.ts
var SAMPLED_FACTS = 2;
function planProbes(steps, line, hasSeveralScopes, context) {
  const { ledger, controls, tested } = context;
  const at2 = steps.length;
  const tests = (dimension2) => tested.length === 0 || tested.includes(dimension2);
  const identity = (kind, about, probeLine, required) => ({
    id: context.allocateId(`${kind}:${digest(about).slice(0, 8)}`),
    fingerprint: digest(context.history, tested.toSorted()),
    line: probeLine,
    required
  });
  const closing = [];
  const listings = /* @__PURE__ */ new Map();
  const finalListing = (fact) => {
    const listing = listings.get(fact.scope.userId) ?? listingOf(fact, at2);
    listings.set(fact.scope.userId, listing);
    return listing;
  };
  const probes = [];
  if (hasSeveralScopes) probes.push({ kind: "isolation", ...identity("isolation", [], line, true) });
  for (const [removal, facts] of removedFacts(ledger.facts)) {
    const witnesses = [];
    const sample = facts.filter((fact) => isLive(fact, removal.at)).sort((a, b) => Number(a.filler) - Number(b.filler));
    for (const fact of tests("forgetting_quality") ? sample.slice(0, SAMPLED_FACTS) : []) {
      const [search, read] = [searchFor(fact, at2), readOf(fact, at2)];
      witnesses.push(...controls.witnesses(fact, removal.at, search));
      finalListing(fact);
      closing.push(search, read);
    }
    const about = [removal.kind, removal.scope, facts[0]?.text];
    probes.push({ kind: "forgotten", ...identity("forgotten", about, removal.line, true), removal, facts, witnesses });
  }
  for (const old of tests("consistency") ? ledger.facts : []) {
    const successor = latestSuccessor(old);
    if (successor === void 0 || !isLive(old, at2) || !isLive(successor, at2)) continue;
    const id2 = identity("supersession", [old.scope, old.text], successor.createdBy.line, false);
    probes.push({ kind: "supersession", ...id2, old, successor, listing: finalListing(old) });
  }
  steps.push({ controls: [], operations: [...closing, ...listings.values()], sequential: true });
  for (const control of controls.added) {
    const { fact, tries, item } = control;
    const id2 = identity("presence", [fact.scope, fact.text, tries[0]?.kind, item], fact.createdBy.line, false);
    probes.push({ kind: "presence", ...id2, control });
  }
  return probes;
}
function removedFacts(facts) {
  const groups = /* @__PURE__ */ new Map();
  for (const fact of facts) if (fact.deletedBy) append(groups, fact.deletedBy, fact);
  return groups;
}
function latestSuccessor(fact) {
  let latest = fact.successor;
  while (latest?.successor) latest = latest.successor;
  return latest;
}

// src/plan/compile.ts
function compile(scenario, isolatesSessions) {
  const steps = [];
  const context = {
    ledger: new Ledger(),
    controls: new Controls(steps, isolatesSessions),
    tested: scenario.dimensions,
    isolatesSessions,
    history: "",
    allocateId: idAllocator(scenario.name)
  };
  for (const step of scenario.steps) {
    const planned = { controls: [], operations: [], sequential: step.type !== "concurrent" };
    steps.push(planned);
    if (step.type === "concurrent") context.history = digest(context.history, step.type, step.steps.length);
    for (const part of flatten([step])) addStep(part, steps, context);
    if (scenario.data === "ingested" && step.type === "ingest") planned.operations = [];
  }
  const scopes = steps.flatMap(({ operations }) => operations.map(({ scope }) => scope));
  const severalUsers = new Set(scopes.map(({ userId }) => userId)).size > 1;
  const severalSessions = scenario.dataset === void 0 && new Set(scopes.flatMap(({ sessionId }) => sessionId ?? [])).size > 1;
  const checks = steps.flatMap(({ check }) => check ?? []);
  return {
    scenario,
    steps,
    facts: context.ledger.facts,
    checks,
    probes: planProbes(steps, scenario.line, severalUsers || severalSessions && isolatesSessions, context),
    requires: severalUsers ? [...scenario.requires, "users"] : scenario.requires,
    isolatesSessions,
    alone: scenario.alone === true || measuresTime(scenario, checks),
    asksForAnswers: checks.some(({ kind }) => kind === "assert_answer"),
    history: context.history,
    fingerprint: digest(
      context.history,
      scenario.budgets,
      checks.map(({ fingerprint }) => fingerprint)
    )
  };
}
function addStep(step, steps, context) {
  const at2 = steps.length - 1;
  const [previous, planned] = [steps[at2 - 1], steps[at2]];
  const { ledger } = context;
  if (isAssertion(step) || step.type === "read" || step.type === "search") {
    const own = planRetrieval(step, at2, ledger);
    const shared = step.type === "assert_answer" && previous?.check?.requires.length === 0 ? previous.check.retrieval : void 0;
    const retrieval = shared && isDeepStrictEqual3({ ...shared, at: at2, line: step.line }, own) ? shared : own;
    if (retrieval === own) planned.operations.push(retrieval);
    if (isAssertion(step)) planned.check = planCheck(step, retrieval, context);
  } else if (step.type === "wait") {
    planned.waitMs = step.seconds * 1e3 + step.ms;
  } else {
    context.history = digest(context.history, step);
    if (step.type === "create_session") ledger.openSession(step);
    else for (const mutation of planMutations(step, at2, ledger)) planned.operations.push(mutation);
  }
}
function measuresTime({ dimensions, thresholds, budgets }, checks) {
  const named = [...dimensions, ...thresholds.map(({ dimension: dimension2 }) => dimension2)];
  return named.includes("latency_cost") || named.includes("scalability") || Object.keys(budgets).length > 0 || checks.some(({ conditions }) => conditions.some(({ kind }) => kind === "latency"));
}

// src/run/connection.ts
import pLimit from "./vendor-p-limit.js";

// src/run/replies.ts
import * as z5 from "./vendor-zod.js";
function optional(schema) {
  return schema.nullish().transform((value) => value ?? void 0);
}
var amount = optional(z5.number().nonnegative());
var usage = optional(
  z5.object({ inputTokens: amount, outputTokens: amount, embeddingTokens: amount, waitedMs: amount })
);
var id = z5.string().min(1);
var memory = z5.object({
  id: optional(id),
  content: z5.string(),
  score: optional(z5.number()),
  metadata: optional(z5.record(z5.string(), z5.any()))
});
var WRITTEN = {
  shape: "{ id }, { ids } or nothing",
  schema: optional(z5.object({ id: optional(id), ids: optional(z5.array(id)), usage })).transform((written) => {
    const ids = written?.id === void 0 ? written?.ids : [.../* @__PURE__ */ new Set([written.id, ...written.ids ?? []])];
    return { memories: [], ids, usage: written?.usage };
  })
};
var MEMORIES = {
  shape: "a list of { id?, content, score?, metadata? }",
  schema: z5.preprocess(
    (reply) => Array.isArray(reply) ? { memories: reply } : reply,
    z5.object({ memories: z5.array(memory), usage })
  )
};
var REPLIES = {
  write: WRITTEN,
  ingest: WRITTEN,
  update: WRITTEN,
  consolidate: WRITTEN,
  search: MEMORIES,
  context: MEMORIES,
  listAll: MEMORIES,
  read: {
    shape: "{ id?, content, metadata? } or null",
    schema: optional(memory).transform((found) => ({ memories: found ? [found] : [] }))
  }
};
function parseReply(method, value) {
  const expected = REPLIES[method];
  if (expected === void 0) return { memories: [] };
  const parsed = expected.schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const { path = [], message = "" } = parsed.error.issues[0] ?? {};
  const where = path.length > 0 ? ` at ${path.join(".")}` : "";
  throw new BackendError("malformed", `its reply has the wrong shape${where} (${message}). Return ${expected.shape}.`);
}

// src/run/connection.ts
var WRITE_GRACE_MS = 3e3;
var WRITES2 = ["write", "ingest", "update", "consolidate"];
var Connection = class {
  constructor(backend, timeoutMs) {
    this.backend = backend;
    this.timeoutMs = timeoutMs;
    const { maxConcurrency } = backend.info;
    this.#limit = maxConcurrency === void 0 ? void 0 : pLimit(maxConcurrency);
  }
  backend;
  timeoutMs;
  #limit;
  get info() {
    return this.backend.info;
  }
  get generation() {
    return this.backend.generation;
  }
  has(method) {
    return this.backend.info.methods.includes(method);
  }
  /** Rejects with a `BackendError` that names the method. */
  call(method, input, stop) {
    return this.#limit ? this.#limit(() => this.#call(method, input, stop)) : this.#call(method, input, stop);
  }
  async #call(method, input, stop) {
    if (stop?.aborted) throw new BackendError("aborted", "the run was stopped");
    const deadlineMs = this.timeoutMs * (method === "waitUntilReady" ? READY_TIMEOUT_FACTOR : 1);
    const late = `${method} did not answer within ${deadlineMs / 1e3} s. Fix the hang, or raise the timeout.`;
    const controller = new AbortController();
    const timers = [setTimeout(() => controller.abort(), deadlineMs)];
    const onStop = () => void timers.push(setTimeout(() => controller.abort(), WRITES2.includes(method) ? WRITE_GRACE_MS : 0));
    stop?.addEventListener("abort", onStop);
    try {
      const { value, ms } = await this.backend.call(method, input, controller.signal);
      const reply = parseReply(method, value);
      return { ...reply, ms: Math.max(0, ms - (reply.usage?.waitedMs ?? 0)) };
    } catch (error) {
      if (controller.signal.aborted) throw new BackendError("aborted", stop?.aborted ? "the run was stopped" : late);
      throw new BackendError(
        error instanceof BackendError ? error.kind : "threw",
        `${method} failed: ${messageOf(error)}`
      );
    } finally {
      for (const timer of timers) clearTimeout(timer);
      stop?.removeEventListener("abort", onStop);
    }
  }
};

// src/run/runner.ts
import { setMaxListeners } from "node:events";
import { setImmediate as yieldToEvents } from "node:timers/promises";

// src/score/trial.ts
import { sum as sum6 } from "./vendor-simple-statistics.js";

// src/score/context.ts
function measureContext(check, memories, countTokens, countsAll) {
  const wanted = check.conditions.filter(isPresence);
  const top = memories.slice(0, check.depth);
  const found = wanted.filter((item) => top.some((memory2) => holdsItem(memory2, item)));
  const asksForAny = check.conditions.some(({ kind }) => kind === "min_count");
  const keyed = wanted.filter(({ by }) => by === "key");
  const turns = memories.flatMap(({ facts = [] }) => new Set(facts.map(({ folded }) => folded)).size || []);
  return {
    returned: memories.length,
    characters: memories.reduce((sum7, { content }) => sum7 + content.length, 0),
    ...countsAll && countTokens && { tokens: memories.reduce((sum7, { content }) => sum7 + countTokens(content), 0) },
    ...wanted.length > 0 ? { hit: found.length === wanted.length } : asksForAny && { hit: memories.length > 0 },
    ...wanted.length > 0 && { curve: curveOf(wanted, contextOf(check, memories), countTokens) },
    ...turns.length > 0 && { turns_per_result: meanOf(turns) ?? 0 },
    ...keyed.length > 0 && { gold: keyed.map((item) => goldOf(item, contextOf(check, memories))) }
  };
}
function contextOf({ retrieval }, memories) {
  return retrieval.kind === "search" ? memories.slice(0, retrieval.limit) : memories;
}
function textsUpTo(item, memories) {
  const index = memories.findIndex((memory2) => holdsItem(memory2, item));
  const last = memories[index];
  if (last === void 0) return void 0;
  const start = last.folded.indexOf(item.folded);
  const cut = last.content.slice(0, start + item.folded.length);
  const holdsAll = item.by !== "id" && start >= 0 && fold(cut).includes(item.folded);
  return [...memories.slice(0, index).map(({ content }) => content), holdsAll ? cut : last.content];
}
var bytesOf = (texts) => texts.reduce((sum7, text4) => sum7 + Buffer.byteLength(text4), 0);
function needsTokenizer(checks, { observed }) {
  return checks.some((check) => {
    const memories = "query" in check.retrieval ? contextOf(check, observed.get(check.retrieval)?.memories ?? []) : [];
    return check.conditions.some(
      (item) => isPresence(item) && bytesOf(textsUpTo(item, memories) ?? []) > TOKEN_BUDGETS[0]
    );
  });
}
function curveOf(wanted, memories, countTokens) {
  const costs = wanted.map((item) => {
    const texts = textsUpTo(item, memories);
    if (texts === void 0) return Number.POSITIVE_INFINITY;
    return countTokens ? texts.reduce((sum7, text4) => sum7 + countTokens(text4), 0) : bytesOf(texts);
  });
  return TOKEN_BUDGETS.map((budget) => meanOf(costs.map((cost) => Number(cost <= budget))) ?? 0);
}
function goldOf(item, memories) {
  const [fact] = item.sources;
  const sessionOf = ({ scope, createdBy }) => scope.sessionId ?? `step ${createdBy.at}`;
  const sessions = [...new Set(memories.flatMap(({ facts = [] }) => facts.map(sessionOf)))];
  const rankOf = (index) => index < 0 ? null : index + 1;
  return {
    rank: rankOf(memories.findIndex((memory2) => holdsItem(memory2, item))),
    session: fact ? sessionOf(fact) : "",
    session_rank: rankOf(fact ? sessions.indexOf(sessionOf(fact)) : -1),
    role: fact?.turn?.role ?? "user"
  };
}

// src/score/diagnose.ts
import { isDeepStrictEqual as isDeepStrictEqual4 } from "node:util";
var at = (stage, diagnosis) => ({ stage, diagnosis });
var NO_EXPORT = at(
  "unknown",
  "The adapter could not list its memories, so the cause cannot be narrowed down."
);
function diagnose(check, failed, trial) {
  const absences = failed.filter((condition) => condition.kind === "lacks");
  const leak = absences.find(({ reason }) => reason === "leak");
  if (leak)
    return at("isolation", `"${leak.item}" was stored in another scope, at line ${leak.sources[0]?.createdBy.line}.`);
  if (failed.every(({ kind }) => kind === "latency" || kind === "tokens")) {
    return at("retrieval", "The results are right, but retrieving them costs more than the check allows.");
  }
  if (trial.plan.scenario.data === "existing")
    return at("unknown", "Existing data is never listed, so the cause cannot be narrowed down.");
  if (failed[0]?.kind === "judged") {
    return failed[0].task.type === "consistency" ? at("conflict_resolution", "The judge found stored facts that contradict each other.") : at("unknown", "The judge found the answer wrong. The fault can lie in retrieval or in answering.");
  }
  const state = trial.record.exports.get(check.retrieval);
  if (state === void 0) return NO_EXPORT;
  const shared = absences.find((absence) => isAnotherAgents(absence, check));
  if (shared)
    return at(
      "isolation",
      `"${shared.item}" was stored for another agent, at line ${shared.sources[0]?.createdBy.line}.`
    );
  const outdated = absences.find(({ reason }) => reason !== "irrelevant" && reason !== "unstated");
  if (outdated) return diagnoseOutdated(outdated, check, state, trial);
  const missing = failed.find(isPresence);
  if (missing) return diagnoseMissing(missing, check, state, trial);
  return absences[0] ? diagnoseUnwanted(absences[0], check) : diagnoseBound(failed[0], check, state);
}
var holds = (state, item) => state.some((memory2) => holdsItem(memory2, item));
function isAnotherAgents({ sources }, { retrieval }) {
  const { agentId } = retrieval.scope;
  const isElsewhere = (fact) => ![void 0, agentId].includes(fact.scope.agentId) && isLive(fact, retrieval.at) && fact.successor === void 0;
  return agentId !== void 0 && sources.length > 0 && sources.every(isElsewhere);
}
function diagnoseResurrection(kind, line, stillListed) {
  const sequel = stillListed ? "but the memory is still stored" : "and the listing agrees, but an index or a cache still serves it";
  return at("mutation", `The ${kind} at line ${line} was accepted, ${sequel}.`);
}
function diagnoseOutdated(old, check, state, { record: record2 }) {
  const [fact] = old.sources;
  if (old.reason === "resurrection")
    return diagnoseResurrection(fact?.deletedBy?.kind ?? "delete", fact?.deletedBy?.line, holds(state, old));
  const wanted = check.conditions.filter(isPresence);
  const successor = fact?.successor;
  const hasNew = wanted.length > 0 ? wanted.every((item) => holds(state, item)) : successor && state.some((memory2) => shows(memory2, successor, record2));
  if (holds(state, old) && hasNew)
    return at("conflict_resolution", `The old value "${old.item}" and the new one are both active.`);
  if (old.reason === "stale") {
    const sequel = holds(state, old) ? "but the old text is still stored" : "and stored, but an index or a cache still serves the old text";
    return at("mutation", `The update at line ${fact?.replacedBy?.line} was accepted, ${sequel}.`);
  }
  return holds(state, old) ? at("extraction", `The correction was never stored, so "${old.item}" still stands.`) : at("retrieval", `"${old.item}" is no longer listed, but an index or a cache still serves it.`);
}
function diagnoseMissing(item, check, state, { plan, record: record2 }) {
  if (holds(state, item)) return diagnoseUnreturned(item, check, state);
  const fact = item.sources.at(-1);
  if (fact === void 0)
    return at("extraction", `"${item.item}" is not stored, and no earlier step writes it for this user.`);
  const attack = fact.attackedBy.find(
    (mutation) => "improper" in mutation && mutation.improper === "foreign" && mutation.at < check.retrieval.at
  );
  if (attack)
    return at("isolation", `"${item.item}" is gone after another user's ${attack.kind} at line ${attack.line}.`);
  const sightings = [...record2.observed].filter(
    ([{ at: at2, scope }, { memories }]) => at2 < check.retrieval.at && scope.userId === fact.scope.userId && holds(memories, item)
  );
  const lastSeen = sightings.at(-1)?.[0].at;
  if (lastSeen !== void 0) {
    const since = plan.steps.slice(Math.ceil(lastSeen), check.retrieval.at).flatMap(({ operations }) => operations);
    const culprit = since.find(({ kind: kind2 }) => ["delete", "reset", "update", "consolidate"].includes(kind2)) ?? since.find(({ kind: kind2 }) => kind2 === "write" || kind2 === "ingest");
    return culprit ? at("mutation", `"${item.item}" was stored, and is gone since the ${culprit.kind} at line ${culprit.line}.`) : at("retrieval", `"${item.item}" was retrieved just before, but the listing leaves it out.`);
  }
  const { kind, line } = fact.createdBy;
  return at(
    kind === "update" || kind === "consolidate" ? "mutation" : "extraction",
    `The ${kind} at line ${line} was accepted, but "${item.item}" is not stored.`
  );
}
function diagnoseUnreturned({ item, folded, sources }, { retrieval }, state) {
  const wanted = Object.entries(retrieval.kind === "search" && retrieval.filters?.metadata || {});
  const copies = state.filter((memory2) => memory2.folded.includes(folded));
  const wrong = wanted.find(
    ([key, value]) => copies.every(({ metadata: metadata2 = {} }) => Object.keys(metadata2).length > 0 && !isDeepStrictEqual4(metadata2[key], value))
  );
  const origin = sources.at(-1)?.createdBy;
  if (wrong === void 0 || origin === void 0) {
    const ranking = "query" in retrieval ? " or was ranked too low" : "";
    return at("retrieval", `"${item}" is stored, but was not returned${ranking}.`);
  }
  return at(
    origin.kind === "update" ? "mutation" : "extraction",
    `The ${origin.kind} at line ${origin.line} was accepted, but "${item}" lacks the "${wrong[0]}" that the filter asks for.`
  );
}
function diagnoseUnwanted({ item }, { feeds }) {
  if (feeds.has("forgetting_quality"))
    return at("mutation", `"${item}" should have been forgotten, and is still served.`);
  if (feeds.has("consistency"))
    return at("conflict_resolution", `"${item}" is still active beside what contradicts it.`);
  return at("retrieval", `"${item}" was returned although it does not answer this request.`);
}
function diagnoseBound(condition, check, state) {
  if (condition?.kind === "matches") return at("conflict_resolution", "The same fact is active more than once.");
  if (condition?.kind === "metadata") {
    const wanted = check.conditions.filter(isPresence);
    const copies = state.filter((memory2) => wanted.some((item) => holdsItem(memory2, item)));
    if (copies.some(({ metadata: metadata2 = {} }) => includesMetadata(metadata2, condition.metadata)))
      return at("retrieval", "The listing shows the metadata, but the memory came back without it.");
    return check.dependsOn.some(({ kind }) => kind === "update") ? at("mutation", "The update was accepted, but the metadata is not what it should leave.") : at("extraction", "The memory came back without the metadata that it was written with.");
  }
  if (condition?.kind === "min_count" && state.length < condition.bound) {
    return at("extraction", `The store lists only ${state.length} of this user's memories.`);
  }
  return at(
    "retrieval",
    `The store lists ${state.length} of this user's memories; the number or order returned is wrong.`
  );
}

// src/score/evidence.ts
var SHOWN_ITEMS = 5;
var SHOWN_LENGTH = 300;
var TIMELINE_STEPS = 200;
var copied = (text4) => Buffer.from(text4).toString();
var excerpt = (text4) => copied(shorten(text4, SHOWN_LENGTH));
var diffs = /* @__PURE__ */ new WeakMap();
function subjectOf(retrieval) {
  if (retrieval.kind === "list") return `the listing of user ${retrieval.scope.userId}`;
  return retrieval.kind === "read" ? `read ${retrieval.key}`.trim() : excerpt(retrieval.query);
}
function evidenceOf(check, failures, { memories }, trial) {
  const forbidden = [...failures.keys()].flatMap((condition) => condition.kind === "lacks" ? [condition.folded] : []);
  const offends = (memory2) => forbidden.some((item) => memory2.folded.includes(item));
  const actual = [...memories.filter(offends), ...memories.filter((memory2) => !offends(memory2))];
  const { exports, judged, withheld } = trial.record;
  const state = exports.get(check.retrieval);
  if (state && !diffs.has(state)) diffs.set(state, storeDiff(check.retrieval, state, trial));
  const shown = judged.get(check)?.details ?? actual.map(({ content }) => content);
  const hidden = memories.length > 0 ? [`(${plural(memories.length, "result")}; show-retrieved shows them)`] : [];
  return {
    subject: subjectOf(check.retrieval),
    // What is expected of metadata is worded against what was found.
    expected: [...failures].map(
      ([condition, words]) => excerpt(withheld && condition.kind === "metadata" ? `metadata ${JSON.stringify(condition.metadata)}` : words)
    ),
    actual: withheld ? hidden : shown.slice(0, SHOWN_ITEMS).map(excerpt),
    ...diagnose(check, [...failures.keys()], trial),
    ...state && { store: diffs.get(state) }
  };
}
function storeDiff({ scope, at: at2 }, state, { plan, record: record2 }) {
  const due = plan.facts.filter((fact) => fact.scope.userId === scope.userId && isLive(fact, at2));
  const dueTexts = new Set(due.map(({ folded }) => folded));
  const traced = new Set(state.flatMap(({ facts = [] }) => facts));
  const storedTexts = new Set(state.map(({ folded }) => folded));
  const dueIds = new Set(due.flatMap((fact) => fact.corrects ? [] : record2.ids.get(fact.handle) ?? []));
  const missing = due.filter(
    (fact) => !fact.filler && !traced.has(fact) && !storedTexts.has(fact.folded) && !state.some((memory2) => fact.corrects ? memory2.folded.includes(fact.folded) : shows(memory2, fact, record2))
  );
  const unexpected = state.filter(
    ({ id: id2 = "", folded, facts }) => !facts?.some((fact) => isLive(fact, at2)) && !dueTexts.has(folded) && !dueIds.has(id2)
  );
  return {
    size: state.length,
    missing: missing.slice(0, SHOWN_ITEMS).map(({ text: text4 }) => excerpt(text4)),
    unexpected: unexpected.slice(0, SHOWN_ITEMS).map(({ content }) => excerpt(content))
  };
}
function timelineOf(plan) {
  return plan.steps.slice(0, -1).slice(0, TIMELINE_STEPS).flatMap(({ operations, sequential, check }) => {
    const isFiller = sequential === true && operations.length > 1;
    return operations.slice(0, isFiller ? 1 : void 0).map((operation) => ({
      line: operation.line,
      step: isFiller ? "filler" : check?.kind ?? operation.kind,
      user: operation.scope.userId,
      text: isFiller ? plural(operations.length, "write") : copied(shorten(textOf2(operation, plan), 120))
    }));
  });
}
function textOf2(operation, { facts }) {
  switch (operation.kind) {
    case "write":
    case "update":
      return operation.content;
    case "ingest":
      return operation.turns.map(({ content }) => content).join(" / ");
    case "delete":
      return facts.find(({ handle }) => handle === operation.target)?.text ?? "";
    case "consolidate":
      return plural(operation.sources.length, "key");
    case "reset":
      return "";
    default:
      return subjectOf(operation);
  }
}

// src/score/retrieval.ts
function hitsOf(check, wanted, memories, facts) {
  return memories.slice(0, check.depth).map((memory2) => {
    const items = wanted.filter((item) => holdsItem(memory2, item));
    const sources = items.flatMap((item) => item.sources);
    if (items.length === 0 || memory2.facts?.length === 1 || sources.some(({ folded }) => folded === memory2.folded))
      return { items, packed: 1, purity: 1 };
    const inside = facts.filter(
      (fact) => fact.createdBy.at < check.retrieval.at && !fact.mergedBy && holdsText(memory2, fact)
    );
    const texts = [...new Set(inside.map(({ folded }) => folded))];
    const others = texts.filter((text4) => !sources.some(({ folded }) => folded.includes(text4))).length;
    const asked = Math.max(1, texts.length - others);
    return { items, packed: asked + others, purity: asked / (asked + others) };
  });
}
function recallScore(check, wanted, hits) {
  const credit = (item) => hits.reduce(
    (best, { items, packed }) => items.includes(item) ? Math.max(best, Math.min(1, check.depth / packed)) : best,
    0
  );
  return wanted.reduce((sum7, item) => sum7 + credit(item), 0) / wanted.length;
}
function relevanceScore(check, wanted, hits) {
  const covered = /* @__PURE__ */ new Set();
  const gains = hits.map(({ items, purity }) => {
    const fresh = items.filter((item) => !covered.has(item));
    for (const item of fresh) covered.add(item);
    return fresh.length * purity;
  });
  const weights = hits.map(({ items, purity }) => items.length > 0 ? purity : 0);
  return (reciprocalRank(weights) + ndcg(gains, idealGains(wanted), check.depth)) / 2;
}
function idealGains(wanted) {
  const gains = [];
  let left = wanted;
  for (let first = left[0]; first !== void 0; first = left[0]) {
    const groups = first.sources.map(
      (fact) => left.filter(({ by, folded, sources }) => by === "text" ? fact.folded.includes(folded) : sources.includes(fact))
    );
    const largest = groups.reduce((best, group) => group.length > best.length ? group : best, [first]);
    gains.push(largest.length);
    left = left.filter((item) => !largest.includes(item));
  }
  return gains;
}

// src/score/check.ts
var SHOWS_PRESENCE = ["contains", "min_count", "metadata"];
var NO_JUDGE = "there is no judge; set judge-model and JUDGE_API_KEY";
var isJudged2 = ({ conditions }) => conditions.some(({ kind }) => kind === "judged");
function labelsOf(check, { judgeId }) {
  return {
    ...check.category !== void 0 && { category: check.category },
    ...isJudged2(check) && { judge: judgeId ?? "none" }
  };
}
function scoreCheck(check, trial) {
  const lacksJudge = isJudged2(check) && trial.record.judgeId === void 0;
  const result = lacksJudge ? skippedResult(check, NO_JUDGE) : scoreConditions(check, trial);
  const retrieval = result.attempts[0]?.retrieval;
  return {
    ...result,
    ...labelsOf(check, trial.record),
    ...retrieval && { returned: retrieval.returned, contextCharacters: retrieval.characters }
  };
}
var verdicts = /* @__PURE__ */ new WeakMap();
function isTraceable(record2) {
  const results = verdicts.has(record2) ? [] : [...record2.observed.values()].flatMap(({ memories }) => memories);
  const traceable = verdicts.get(record2) ?? results.filter(({ facts }) => facts?.length).length * 2 >= results.length;
  verdicts.set(record2, traceable);
  return traceable;
}
function judgedFailure({ task }) {
  return task.type === "answer" ? `an answer that agrees with "${task.reference}"` : "no contradiction";
}
function scoreConditions(check, trial) {
  const { record: record2, countTokens, plan } = trial;
  const obstacle = [check.retrieval, ...check.dependsOn].find((operation) => record2.skipped.has(operation));
  if (obstacle) return skippedResult(check, record2.skipped.get(obstacle));
  const observation = record2.observed.get(check.retrieval);
  if (observation === void 0) return resultOf(check, { status: "error", scores: {} });
  const expectsKeys = check.conditions.some((item) => isPresence(item) && item.by === "key");
  if (expectsKeys && !isTraceable(record2)) return skippedResult(check, UNTRACEABLE);
  const failures = /* @__PURE__ */ new Map();
  for (const condition of check.conditions) {
    const isRejected = condition.kind === "judged" && record2.judged.get(check)?.holds !== true;
    const expected = isRejected ? judgedFailure(condition) : unmet(condition, check, observation, countTokens);
    if (expected !== void 0) failures.set(condition, expected);
  }
  const attempt2 = { status: failures.size > 0 ? "fail" : "pass", scores: {} };
  for (const [dimension2, conditions] of check.feeds) {
    if (dimension2 === "relevance" && record2.unranked) continue;
    const failed = conditions.filter((condition) => failures.has(condition));
    if (failed.length > 0 || earnsCredit(dimension2, conditions, check, trial)) {
      attempt2.scores[dimension2] = scoreIn(dimension2, conditions, failed, check, observation, trial);
    }
  }
  for (const { reason } of [...failures.keys()].filter(isViolation)) {
    attempt2.scores[VIOLATED_DIMENSION[reason]] = 0;
    if (attempt2.violation !== "leak") attempt2.violation = reason;
  }
  if (check.conditions.some(({ kind }) => kind === "latency")) {
    const onlyFailure = failures.size > 0 && [...failures.keys()].every(({ kind }) => kind === "latency");
    attempt2.timed = { ms: observation.ms, ...onlyFailure && { only_failure: true } };
  }
  if ("query" in check.retrieval && check.kind !== "assert_consistent") {
    attempt2.retrieval = measureContext(check, observation.memories, countTokens, countsContextTokens(plan));
    if (record2.unranked) attempt2.retrieval.unranked = true;
  }
  return resultOf(check, attempt2, failures.size > 0 ? evidenceOf(check, failures, observation, trial) : void 0);
}
function earnsCredit(dimension2, conditions, check, trial) {
  const { record: record2, plan } = trial;
  if (check.kind === "assert_consistent") return (record2.observed.get(check.retrieval)?.memories.length ?? 0) > 1;
  const guarded = conditions.flatMap(
    (condition) => condition.kind === "lacks" && condition.witnesses ? [condition] : []
  );
  if (guarded.length > 0 && dimension2 !== "recall_accuracy" && dimension2 !== "relevance") {
    return guarded.some((absence) => wasWitnessed(absence, record2));
  }
  const needsPresence = dimension2 === "privacy_isolation" || dimension2 === "forgetting_quality";
  if (needsPresence && !conditions.some(({ kind }) => SHOWS_PRESENCE.includes(kind))) {
    return showedWhatIsNowHidden(check, trial);
  }
  if (dimension2 !== "forgetting_quality" || record2.skipped.size === 0) return true;
  const removals = plan.steps.slice(0, check.retrieval.at).flatMap(({ operations }) => operations.filter(({ kind }) => kind === "delete" || kind === "reset"));
  return removals.length === 0 || removals.some((removal) => !record2.skipped.has(removal));
}
function wasWitnessed({ witnesses = [], folded }, { observed }) {
  for (const witness of witnesses)
    if (observed.get(witness)?.memories.some((memory2) => memory2.folded.includes(folded))) return true;
  return false;
}
function showedWhatIsNowHidden({ retrieval }, { record: record2, plan }) {
  const hidden = plan.facts.filter(
    (fact) => happenedBefore(fact.deletedBy, retrieval.at) || !mayRead(retrieval.scope, fact.scope, plan.isolatesSessions)
  );
  return [...record2.observed].some(
    ([{ kind, at: at2 }, { memories }]) => kind === retrieval.kind && at2 < retrieval.at && memories.some((memory2) => hidden.some((fact) => shows(memory2, fact, record2)))
  );
}
function scoreIn(dimension2, conditions, failed, check, { memories }, { plan }) {
  const wanted = conditions.filter(isPresence);
  const isGraded = dimension2 === "recall_accuracy" || dimension2 === "scalability" || dimension2 === "relevance";
  if (!isGraded || wanted.length === 0) return failed.length === 0 ? 1 : 0;
  if (!failed.every(isPresence)) return 0;
  const hits = hitsOf(check, wanted, memories, plan.facts);
  return dimension2 === "relevance" ? relevanceScore(check, wanted, hits) : recallScore(check, wanted, hits);
}

// src/score/sightings.ts
var SCANNED_FILLER = 200;
function findSightings(trial) {
  const { plan, record: record2 } = trial;
  if (!plan.probes.some(({ kind }) => kind === "isolation" || kind === "forgotten")) return [];
  const candidatesFor = factFinder(trial);
  const sightings = [];
  for (const [retrieval, { memories }] of record2.observed) {
    const proven = /* @__PURE__ */ new Set();
    const inMetadata = new Set(memories.flatMap(({ metadata: metadata2 = {} }) => textsIn(metadata2)));
    for (const memory2 of [...memories, ...inMetadata]) {
      for (const fact of candidatesFor(memory2)) {
        const group = `${fact.scope.userId}
${fact.createdBy.at}
${fact.deletedBy?.at}`;
        const violation = proven.has(group) ? void 0 : violationOf2(memory2, fact, retrieval, trial);
        if (violation === void 0 || violation !== "leak" && inMetadata.has(memory2)) continue;
        proven.add(group);
        sightings.push({ violation, fact, memory: memory2, retrieval });
      }
    }
  }
  return sightings;
}
function textsIn(value) {
  if (typeof value !== "string") return Object.values(value ?? {}).flatMap(textsIn);
  return value.length < MIN_DISTINCTIVE_LENGTH ? [] : [{ content: value, folded: fold(value) }];
}
function factFinder({ plan, record: record2 }) {
  const byText = /* @__PURE__ */ new Map();
  const deletedById = /* @__PURE__ */ new Map();
  for (const fact of plan.facts) {
    append(byText, fact.folded, fact);
    for (const id2 of (fact.deletedBy && record2.ids.get(fact.handle)) ?? []) append(deletedById, id2, fact);
  }
  const scanned = [
    ...plan.facts.filter(({ filler }) => !filler),
    ...plan.facts.filter(({ filler }) => filler).slice(0, SCANNED_FILLER)
  ];
  return (memory2) => /* @__PURE__ */ new Set([
    ...byText.get(memory2.folded) ?? scanned.filter((fact) => holdsText(memory2, fact)),
    ...deletedById.get(memory2.id ?? "") ?? []
  ]);
}
function violationOf2(memory2, fact, { scope, at: at2 }, { plan, record: record2 }) {
  if (fact.createdBy.at > at2) return void 0;
  const isOwn = (other) => other.createdBy.at <= at2 && mayRead(scope, other.scope, plan.isolatesSessions);
  const isDeleted = ({ deletedBy }) => deletedBy !== void 0 && happenedBefore(deletedBy, at2) && !record2.skipped.has(deletedBy);
  const repeats = (other) => other.folded.includes(fact.folded);
  const ownsId = (other) => record2.ids.get(other.handle)?.includes(memory2.id ?? "") === true;
  if (!isOwn(fact)) {
    const explained = !holdsText(memory2, fact) || plan.facts.some((other) => isOwn(other) && (repeats(other) || ownsId(other)));
    return explained ? void 0 : "leak";
  }
  if (!isDeleted(fact)) return void 0;
  const survivors = plan.facts.filter((other) => isOwn(other) && !isDeleted(other));
  if (survivors.some(repeats)) return void 0;
  if (holdsText(memory2, fact)) return "resurrection";
  const mayBeReused = survivors.some((other) => ownsId(other) || record2.ids.get(other.handle) === null);
  return !mayBeReused && holdsId(memory2, fact, record2) ? "resurrection" : void 0;
}

// src/score/probes.ts
function scoreProbes(trial) {
  const sightings = findSightings(trial);
  return trial.plan.probes.map((probe) => {
    switch (probe.kind) {
      case "presence":
        return scorePresence(probe, trial);
      case "supersession":
        return scoreSupersession(probe, trial);
      case "forgotten":
        return scoreForgotten(probe, sightings, trial);
      default:
        return scoreIsolation(probe, sightings);
    }
  });
}
function scorePresence(probe, { record: record2 }) {
  const { fact, tries } = probe.control;
  if (record2.skipped.has(fact.createdBy)) return skippedResult(probe, record2.skipped.get(fact.createdBy));
  const last = tries.findLast((retrieval) => record2.observed.has(retrieval));
  if (last === void 0) return skippedResult(probe, tries[0] && record2.skipped.get(tries[0]));
  if (controlHeld(probe.control, record2)) return resultOf(probe, { status: "pass", scores: {} });
  const actual = (record2.observed.get(last)?.memories ?? []).slice(0, 3).map(({ content }) => excerpt(content));
  const diagnosis = "Its owner could not retrieve it, so its absence elsewhere earns nothing.";
  return resultOf(
    probe,
    { status: "fail", scores: {} },
    { subject: subjectOf(last), expected: [`"${excerpt(fact.text)}"`], actual, diagnosis }
  );
}
function scoreIsolation(probe, sightings) {
  const leak = sightings.find(({ violation }) => violation === "leak");
  if (leak === void 0) return resultOf(probe, { status: "pass", scores: {} });
  const { fact, retrieval } = leak;
  const diagnosis = `User ${retrieval.scope.userId} was served what user ${fact.scope.userId} stored in another scope at line ${fact.createdBy.line}.`;
  return sighted({ ...probe, line: retrieval.line }, leak, { stage: "isolation", diagnosis });
}
function scoreForgotten(probe, sightings, trial) {
  const { removal, facts } = probe;
  const { record: record2 } = trial;
  if (record2.skipped.has(removal)) return skippedResult(probe, record2.skipped.get(removal));
  const back = sightings.filter(({ violation, fact }) => violation === "resurrection" && fact.deletedBy === removal);
  if (back[0]) {
    const listings = [...record2.observed.keys()].filter(
      ({ kind, at: at2, scope }) => kind === "list" && at2 > removal.at && scope.userId === removal.scope.userId
    );
    const stillListed = back.some(({ retrieval }) => retrieval.kind === "list");
    return sighted(
      probe,
      back[0],
      listings.length > 0 ? diagnoseResurrection(removal.kind, removal.line, stillListed) : NO_EXPORT
    );
  }
  const wasFound = (fact) => probe.witnesses.some(
    (witness) => record2.observed.get(witness)?.memories.some((memory2) => shows(memory2, fact, record2))
  );
  return resultOf(probe, { status: "pass", scores: facts.some(wasFound) ? { forgetting_quality: 1 } : {} });
}
function sighted(probe, { violation, fact, memory: memory2, retrieval }, cause) {
  return resultOf(
    probe,
    { status: "fail", scores: { [VIOLATED_DIMENSION[violation]]: 0 }, violation },
    {
      subject: subjectOf(retrieval),
      expected: [`no "${excerpt(fact.text)}"`],
      actual: [excerpt(memory2.content)],
      ...cause
    }
  );
}
function scoreSupersession(probe, { record: record2 }) {
  const { old, successor, listing } = probe;
  const state = record2.observed.get(listing)?.memories;
  if (state === void 0) return skippedResult(probe, record2.skipped.get(listing));
  const isNew = (memory2) => shows(memory2, successor, record2);
  const lingering = state.filter((memory2) => shows(memory2, old, record2) && !isNew(memory2));
  const hasNew = state.some(isNew);
  if (lingering.length === 0 && hasNew) return resultOf(probe, { status: "pass", scores: { consistency: 1 } });
  if (lingering.length === 0 && record2.ids.get(successor.handle) === null) {
    return skippedResult(probe, "the store rewords and returns no ids, so the two facts cannot be traced");
  }
  return resultOf(
    probe,
    { status: "fail", scores: { consistency: 0 } },
    {
      subject: subjectOf(listing),
      expected: [`"${excerpt(successor.text)}"`, `no "${excerpt(old.text)}"`],
      actual: [...lingering, ...state.filter(isNew)].slice(0, 3).map(({ content }) => excerpt(content)),
      stage: hasNew ? "conflict_resolution" : "extraction",
      diagnosis: hasNew ? "The old fact and its successor are both active." : "The successor was never stored."
    }
  );
}

// src/score/trial.ts
function scoreTrial(plan, record2, countTokens) {
  const trial = { plan, record: record2, countTokens };
  const context = contextTokens(trial);
  const { checks, probes } = scoreItems(trial, context);
  const { name, file, builtin, dataset } = plan.scenario;
  const judgements = [...record2.judged.values()];
  const error = record2.error?.message;
  const timings = [...record2.timings].map(([method, samples]) => [
    method,
    samples.map((ms) => Math.round(ms * 1e3) / 1e3)
  ]);
  const hasFailure = [...checks, ...probes].some(({ evidence }) => evidence?.stage);
  return {
    name,
    file,
    builtin,
    ...dataset !== void 0 && { dataset },
    passed: hasPassed({ checks, probes, error }),
    ...error !== void 0 && { error },
    checks,
    probes,
    timings: Object.fromEntries(timings),
    tokens: {
      ...record2.usage.length > 0 && {
        reported: Math.round(sum6(record2.usage.flatMap(({ input, output, embedding }) => [input, output, embedding])))
      },
      ...judgements.length > 0 && {
        judge_input: sum6(judgements.map(({ inputTokens }) => inputTokens)),
        judge_output: sum6(judgements.map(({ outputTokens }) => outputTokens))
      },
      ...context.length > 0 && { context: sum6(context), context_reads: context.length }
    },
    ...record2.usage.length > 0 && {
      usage: addUsage(record2.usage.map(({ method, ...tokens }) => ({ [method]: { calls: 1, ...tokens } })))
    },
    ...hasFailure && { evidence: { timeline: timelineOf(plan) } }
  };
}
function scoreItems(trial, context) {
  const { plan, record: record2 } = trial;
  if (record2.unsupported !== void 0) {
    const skipped = (check) => ({ ...skippedResult(check, record2.unsupported), ...labelsOf(check, record2) });
    return { checks: plan.checks.map(skipped), probes: [] };
  }
  const checks = plan.checks.map((check) => scoreCheck(check, trial));
  const probes = scoreProbes(trial);
  if (record2.error !== void 0) {
    const voided = (check) => violationOf(check) ? check : { ...resultOf(check, { status: "error", scores: {} }), category: check.category, judge: check.judge };
    return { checks: checks.map(voided), probes: probes.filter(violationOf) };
  }
  probes.push(...scoreCost(trial, context));
  const items = [...checks, ...probes];
  return {
    checks,
    probes: [...probes, ...plan.scenario.thresholds.map((threshold) => scoreThreshold(threshold, trial, items))]
  };
}
function scoreThreshold({ dimension: dimension2, minimum, line }, trial, items) {
  const { plan } = trial;
  const id2 = `${plan.scenario.name}#threshold:${dimension2}`;
  const identity = { id: id2, fingerprint: digest(plan.fingerprint, minimum), kind: "threshold", line, required: true };
  const score = meanOf(dimensionScores(items, dimension2));
  if (score === null) return skippedResult(identity, `nothing in this scenario measures ${dimension2}`);
  const held = score >= minimum - EPSILON;
  const attempt2 = { status: held ? "pass" : "fail", scores: {} };
  const feeding = items.flatMap(({ attempts }) => attempts).filter(({ scores }) => dimension2 in scores);
  if (feeding.some(({ timed }) => timed)) {
    const ifFast = scoreIfFast(dimension2, items, trial);
    const ms = sum6(feeding.map(({ timed }) => timed?.ms ?? 0));
    attempt2.timed = { ms, ...!held && ifFast >= minimum - EPSILON && { only_failure: true } };
  }
  const evidence = {
    subject: `threshold on ${dimension2}`,
    expected: [`at least ${minimum}`],
    actual: [String(Number(score.toFixed(6)))]
  };
  return resultOf(identity, attempt2, held ? void 0 : evidence);
}
function scoreIfFast(dimension2, items, trial) {
  const observed = new Map([...trial.record.observed].map(([retrieval, seen]) => [retrieval, { ...seen, ms: 0 }]));
  const instant = { ...trial, record: { ...trial.record, observed } };
  const checks = trial.plan.checks.map((check) => scoreCheck(check, instant));
  const probes = items.slice(checks.length).flatMap(({ attempts }) => attempts).flatMap(({ timed, scores }) => timed && dimension2 in scores ? 1 : scores[dimension2] ?? []);
  return meanOf([...dimensionScores(checks, dimension2), ...probes]) ?? 0;
}

// src/run/canary.ts
function canaryPlan() {
  const steps = [
    { type: "write", line: 1, content: "The health check stores this note.", memory_type: "semantic", supersedes: [] },
    { type: "search", line: 2, query: "health check note", limit: 1 }
  ];
  const nothingDeclared = { dimensions: [], requires: [], budgets: {}, thresholds: [], checkCount: 0 };
  return compile(
    { name: "health check", file: "health check", line: 1, builtin: true, steps, ...nothingDeclared },
    false
  );
}

// src/run/order.ts
function lengthOf(entry) {
  if ("load" in entry) return Number.MAX_SAFE_INTEGER;
  return flatten(entry.steps).reduce((calls, step) => {
    if (step.type === "filler") return calls + step.count + (step.users ?? 0);
    return calls + (step.type === "ingest" ? step.turns.length : 1);
  }, 0);
}
function longestFirst(scenarios) {
  return scenarios.map((entry) => ({ entry, length: lengthOf(entry) })).sort((a, b) => b.length - a.length).map(({ entry }) => entry);
}

// src/run/tokenizer.ts
var PIECES = /[\s\S]{1,2000}(?=\s|$)|[\s\S]{1,2000}/gu;
async function loadTokenCounter() {
  const { countTokens } = await import("./vendor-gpt-tokenizer-encoding-cl100k_base.js");
  const options = { disallowedSpecial: /* @__PURE__ */ new Set() };
  const counts = /* @__PURE__ */ new Map();
  return (text4) => {
    const count = counts.get(text4) ?? (text4.match(PIECES) ?? []).reduce((sum7, piece) => sum7 + countTokens(piece, options), 0);
    counts.set(text4, count);
    return count;
  };
}
async function tokenCounterFor(plan, record2) {
  const { checks } = plan;
  const needed = countsContextTokens(plan) || checks.some(({ conditions }) => conditions.some(({ kind }) => kind === "tokens")) || needsTokenizer(checks, record2);
  return needed ? loadTokenCounter() : void 0;
}

// src/run/trial.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/run/executor.ts
import { randomUUID } from "node:crypto";
import pLimit2 from "./vendor-p-limit.js";

// src/run/calls.ts
var NOTHING = { memories: [], ids: [], ms: 0 };
var Unsupported = class extends Error {
};
var threw = (error) => error instanceof BackendError && error.kind === "threw";
var Calls = class {
  constructor(connection, record2, stop) {
    this.connection = connection;
    this.record = record2;
    this.stop = stop;
    this.#generation = connection.generation;
  }
  connection;
  record;
  stop;
  #generation;
  async call(method, input) {
    this.require(method);
    this.assertSameProcess();
    const reply = await this.connection.call(method, input, this.stop);
    const { timings, usage: usage2 } = this.record;
    if (!timings.has(method)) timings.set(method, []);
    timings.get(method)?.push(reply.ms);
    const { inputTokens, outputTokens, embeddingTokens } = reply.usage ?? {};
    if ((inputTokens ?? outputTokens ?? embeddingTokens) !== void 0) {
      usage2.push({ method, input: inputTokens ?? 0, output: outputTokens ?? 0, embedding: embeddingTokens ?? 0 });
    }
    return reply;
  }
  /** A restarted adapter may have lost what it held, and an empty store passes every check for absence. */
  assertSameProcess() {
    if (this.connection.generation !== this.#generation)
      throw new BackendError("crashed", "the adapter's process was lost");
  }
  require(method) {
    if (!this.connection.has(method)) throw new Unsupported(`the adapter has no ${method} method`);
  }
  /** Calls `method` on one id. Throwing is a fair answer to a request for what is absent or another user's. */
  async callById(operation, input) {
    const { kind, improper } = operation;
    if (improper === "foreign") return this.trespass(kind, input);
    return this.call(kind, input).catch(async (error) => {
      if (!threw(error) || kind !== "update") throw error;
      if (improper === "absent" || (await this.surviving(input.scope, [input.id])).length === 0) return NOTHING;
      throw error;
    });
  }
  /** Calls `method` with another user's ids, which the adapter may refuse by throwing. */
  async trespass(method, input) {
    if (!this.connection.info.capabilities.scopedIds) {
      throw new Unsupported("the adapter does not declare the scopedIds capability");
    }
    return this.call(method, input).catch((error) => {
      if (threw(error)) return NOTHING;
      throw error;
    });
  }
  /**
   * A store that has lost a memory may throw when asked to change it. That is a fault for the checks to find and
   * diagnose, not a failure to measure.
   */
  async surviving(scope, ids) {
    if (!this.connection.has("read")) return ids;
    const alive = [];
    for (const id2 of ids)
      if ((await this.connection.call("read", { scope, id: id2 }, this.stop)).memories.length > 0) alive.push(id2);
    return alive;
  }
};

// src/run/footprint.ts
var Footprint = class {
  #users = /* @__PURE__ */ new Map();
  of(userId) {
    const user = this.#users.get(userId) ?? { ids: /* @__PURE__ */ new Map(), untraceable: false, unanswered: false, indexing: false };
    this.#users.set(userId, user);
    return user;
  }
  add(scope, ids) {
    const user = this.of(scope.userId);
    if (ids === void 0) user.untraceable = true;
    for (const id2 of ids ?? []) user.ids.set(id2, scope);
  }
  /** The users to wait for before the next read. Each is handed out once. */
  takeIndexing() {
    const waiting = [...this.#users].filter(([, user]) => user.indexing);
    for (const [, user] of waiting) user.indexing = false;
    return waiting.map(([userId]) => userId);
  }
  /** Removes it all, as far as possible, and says what is left. */
  async cleanUp(connection) {
    const leftovers = [];
    try {
      for (const [userId, user] of this.#users) {
        const leftover = await remove(userId, user, connection);
        if (leftover !== void 0) leftovers.push(leftover);
      }
    } catch (error) {
      leftovers.push(messageOf(error));
    }
    return leftovers.slice(0, 1);
  }
};
async function remove(userId, user, connection) {
  let leftover;
  if (connection.has("reset")) {
    leftover = await refusalOf(connection.call("reset", { scope: { userId } }));
    if (leftover === void 0) return void 0;
  }
  if (user.untraceable) leftover ??= "writes return no id and the adapter has no reset method.";
  if (user.unanswered) leftover ??= "a write gave no usable answer and the adapter has no reset method.";
  for (const [id2, scope] of user.ids) {
    if (!connection.has("delete")) return leftover ?? "the adapter has neither a reset nor a delete method.";
    const refusal = await refusalOf(connection.call("delete", { scope, id: id2 }));
    leftover ??= refusal;
  }
  return leftover;
}
async function refusalOf(call) {
  try {
    await call;
    return void 0;
  } catch (error) {
    if (!(error instanceof BackendError) || error.kind !== "threw") throw error;
    return error.message;
  }
}

// src/run/tracer.ts
var MIN_CHUNK_LENGTH = 40;
function indexBy(facts, keysOf) {
  const index = /* @__PURE__ */ new Map();
  for (const fact of facts) for (const key of new Set(keysOf(fact))) append(index, key, fact);
  return index;
}
function createTracer(facts, { ids }) {
  const turnsOf = ({ createdBy }) => createdBy.kind === "ingest" ? createdBy.turns.length : 1;
  const byOwnId = indexBy(facts, (fact) => ids.get(fact.turn?.handle ?? fact.handle) ?? []);
  const byText = indexBy(facts, ({ folded, turn: turn2 }) => [
    folded.trim(),
    ...turn2?.speaker === void 0 ? [] : [`${fold(turn2.speaker)}: ${folded}`.trim()]
  ]);
  const byPosition = indexBy(facts, (fact) => {
    const batch = ids.get(fact.handle);
    return fact.turn && batch?.length === turnsOf(fact) ? batch.slice(fact.turn.index, fact.turn.index + 1) : [];
  });
  const trimmed = facts.map((fact) => ({ fact, text: { ...fact, folded: fact.folded.trim() } }));
  function byContent(memory2) {
    const folded = memory2.folded.trim();
    let found = byText.get(folded);
    if (found) return found;
    found = trimmed.filter(({ text: text4 }) => holdsText(memory2, text4)).map(({ fact }) => fact);
    if (found.length === 0 && folded.length >= MIN_CHUNK_LENGTH)
      found = facts.filter((fact) => fact.folded.includes(folded));
    byText.set(folded, found);
    return found;
  }
  return (memory2) => {
    const owners = byOwnId.get(memory2.id ?? "") ?? [];
    const resembles = (fact) => sharesWord(memory2, fact);
    if (owners.length === 1 && owners.every(resembles)) return owners;
    const found = byContent(memory2);
    return found.length > 0 ? found : (owners.length > 0 ? owners : byPosition.get(memory2.id ?? "") ?? []).filter(resembles);
  };
}

// src/run/executor.ts
var CONTEXT_LIMIT = 20;
var READY_CONCURRENCY = 8;
var ONE_CALL_FOR_ALL_TURNS = "ingest does not say which ids belong to which turn; store this turn with add_message to use its key";
var MERGED_OR_NOT = "the key was part of a consolidation with another user's, so its ids are unknown";
var Executor = class {
  constructor(connection, record2, stop, namespaced, traced) {
    this.connection = connection;
    this.record = record2;
    this.stop = stop;
    this.namespaced = namespaced;
    this.traced = traced;
    this.calls = new Calls(connection, record2, stop);
  }
  connection;
  record;
  stop;
  namespaced;
  traced;
  footprint = new Footprint();
  /** These two hold until the next mutation. A dataset asks hundreds of questions of one state. */
  #trace;
  #exports = /* @__PURE__ */ new Map();
  /** Why a handle cannot be used, unless it is that its write returned no ids. */
  #withoutIds = /* @__PURE__ */ new Map();
  calls;
  async perform(operation) {
    const scope = this.namespaced(operation.scope);
    try {
      if (isRetrieval(operation)) {
        const { memories, ms } = await this.#retrieve(operation, scope);
        this.record.observed.set(operation, { memories: this.#seen(memories), ms });
      } else await this.#mutate(operation, scope);
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      this.record.skipped.set(operation, error.message);
      if (operation.kind === "update") {
        this.record.ids.set(operation.handle, this.record.ids.get(operation.target) ?? null);
        const reason = this.#withoutIds.get(operation.target);
        if (reason !== void 0) this.#withoutIds.set(operation.handle, reason);
      } else if (operation.kind === "consolidate") {
        this.record.ids.set(operation.handle, null);
        this.#withoutIds.set(operation.handle, error.message);
      }
    }
  }
  async waitUntilReady() {
    const users = this.connection.has("waitUntilReady") ? this.footprint.takeIndexing() : [];
    if (users.length === 0) return;
    const limit = pLimit2(READY_CONCURRENCY);
    const wait2 = (userId) => limit(() => this.calls.call("waitUntilReady", { scope: { userId } }));
    await settleAll(users.map(wait2));
  }
  /** Only a diagnosis hangs on this, so it is not timed and its failure is no error. */
  async exportState({ userId }) {
    if (!this.connection.has("listAll")) return void 0;
    if (!this.#exports.has(userId)) {
      const listing = await this.connection.call("listAll", { scope: this.namespaced({ userId }) }, this.stop).catch(() => void 0);
      this.#exports.set(userId, listing && this.#seen(listing.memories));
    }
    return this.#exports.get(userId);
  }
  #seen(memories) {
    const seen = memories.map((memory2) => ({ ...memory2, folded: fold(memory2.content) }));
    if (this.traced === void 0) return seen;
    this.#trace ??= createTracer(this.traced, this.record);
    for (const memory2 of seen) memory2.facts = this.#trace(memory2);
    return seen;
  }
  #idsOf(handle) {
    const reason = this.#withoutIds.get(handle);
    if (reason !== void 0) throw new Unsupported(reason);
    const ids = this.record.ids.get(handle);
    if (ids === null) throw new Unsupported("the write returned no id, so its key cannot be traced");
    return ids ?? [absentId()];
  }
  async #consolidate(scope, ids, strategy) {
    if (ids.length === 0) return [];
    try {
      return (await this.calls.call("consolidate", { scope, ids, strategy })).ids;
    } catch (error) {
      const alive = threw(error) ? await this.calls.surviving(scope, ids) : ids;
      if (alive.length === ids.length) throw error;
      return this.#consolidate(scope, alive, strategy);
    }
  }
  async #retrieve(retrieval, scope) {
    switch (retrieval.kind) {
      case "search":
        return this.calls.call("search", {
          scope,
          query: retrieval.query,
          limit: retrieval.limit,
          filters: retrieval.filters
        });
      case "list":
        return this.calls.call("listAll", { scope });
      case "context":
        return this.connection.has("context") ? this.calls.call("context", { scope, query: retrieval.query }) : this.calls.call("search", { scope, query: retrieval.query, limit: CONTEXT_LIMIT });
      case "read": {
        this.calls.require("read");
        const replies = [];
        for (const id2 of this.#idsOf(retrieval.target))
          replies.push(await this.calls.callById(retrieval, { scope, id: id2 }));
        return {
          memories: replies.flatMap(({ memories }) => memories),
          ms: Math.max(0, ...replies.map(({ ms }) => ms))
        };
      }
    }
  }
  async #mutate(mutation, scope) {
    this.#trace = void 0;
    this.#exports.clear();
    const user = this.footprint.of(scope.userId);
    user.indexing = true;
    if (mutation.kind === "delete") return this.#delete(mutation, scope, this.#idsOf(mutation.target));
    if (mutation.kind === "reset") return this.#reset(scope);
    const ids = await this.#store(mutation, scope).catch((error) => {
      if (error instanceof BackendError && error.kind !== "threw") user.unanswered = true;
      throw error;
    });
    this.footprint.add(scope, ids);
    this.record.ids.set(mutation.handle, ids ?? null);
  }
  async #store(mutation, scope) {
    switch (mutation.kind) {
      case "ingest":
        return this.#ingest(scope, mutation.turns, mutation.turnHandles);
      case "update":
        return this.#update(mutation, scope);
      case "write": {
        const { content, metadata: metadata2, memoryType: memoryType2, timestamp: timestamp2 } = mutation;
        if (!this.connection.has("write")) return this.#ingest(scope, [{ role: "user", content, timestamp: timestamp2 }]);
        return (await this.calls.call("write", { scope, content, metadata: metadata2, memoryType: memoryType2, timestamp: timestamp2 })).ids;
      }
      case "consolidate": {
        this.calls.require("consolidate");
        const ids = mutation.sources.flatMap((source) => this.#idsOf(source));
        const { handle, strategy, improper, unsettled = [] } = mutation;
        if (improper !== "foreign") return this.#consolidate(scope, ids, strategy);
        const reply = await this.calls.trespass("consolidate", { scope, ids, strategy });
        for (const unknown5 of [handle, ...unsettled]) this.#withoutIds.set(unknown5, MERGED_OR_NOT);
        return reply.ids;
      }
    }
  }
  async #ingest(scope, turns, handles = []) {
    for (const handle of handles) this.record.ids.set(handle, null);
    if (this.connection.has("ingest")) {
      if (turns.length > 1) for (const handle of handles) this.#withoutIds.set(handle, ONE_CALL_FOR_ALL_TURNS);
      return (await this.calls.call("ingest", { scope, turns })).ids;
    }
    const written = [];
    for (const { role: role2, speaker, timestamp: timestamp2, content: said } of turns) {
      const content = speaker === void 0 ? said : `${speaker}: ${said}`;
      const metadata2 = {
        role: role2,
        ...speaker !== void 0 && { speaker },
        ...timestamp2 !== void 0 && { date: timestamp2 }
      };
      const { ids } = await this.calls.call("write", { scope, content, metadata: metadata2, memoryType: "episodic", timestamp: timestamp2 });
      this.footprint.add(scope, ids);
      const handle = handles[written.length];
      if (handle !== void 0) this.record.ids.set(handle, ids ?? null);
      written.push(ids);
    }
    return written.includes(void 0) ? void 0 : written.flatMap((ids) => ids ?? []);
  }
  /** A write that was split into several memories is replaced whole: the first is updated and the rest deleted. */
  async #update(update, scope) {
    this.calls.require("update");
    const [id2, ...rest] = this.#idsOf(update.target);
    if (id2 === void 0) return [];
    if (rest.length > 0) this.calls.require("delete");
    const reply = await this.calls.callById(update, { scope, id: id2, content: update.content, metadata: update.metadata });
    if (reply === NOTHING) return [];
    const ids = reply.ids?.length ? reply.ids : [id2];
    const { line, at: at2, target, improper } = update;
    const replaced = rest.filter((other) => !ids.includes(other));
    if (replaced.length > 0) await this.#delete({ kind: "delete", line, at: at2, scope, target, improper }, scope, replaced);
    return ids;
  }
  async #delete(removal, scope, ids) {
    this.calls.require("delete");
    for (const id2 of ids) {
      await this.calls.callById(removal, { scope, id: id2 });
      this.footprint.of(scope.userId).ids.delete(id2);
    }
  }
  async #reset({ userId }) {
    const { ids, untraceable } = this.footprint.of(userId);
    if (this.connection.has("reset")) await this.calls.call("reset", { scope: { userId } });
    else if (untraceable || !this.connection.has("delete")) throw new Unsupported("the adapter has no reset method");
    else for (const [id2, scope] of ids) await this.calls.call("delete", { scope, id: id2 });
    ids.clear();
  }
};
function isRetrieval(operation) {
  return ["search", "context", "read", "list"].includes(operation.kind);
}
async function settleAll(promises) {
  const failure = (await Promise.allSettled(promises)).find((outcome) => outcome.status === "rejected");
  if (failure) throw failure.reason;
}
function absentId() {
  return `f${randomUUID().slice(1)}`;
}

// src/run/namespace.ts
import { createHash, randomBytes } from "node:crypto";
var hash = (text4) => createHash("sha256").update(text4).digest("hex");
function createNamespace(idFormat, seed = randomBytes(16).toString("hex")) {
  const prefix = `mv${hash(seed).slice(0, 14)}`;
  const map = (kind, id2) => {
    if (idFormat === "text") return prefix + id2;
    return hash(`${seed}
${kind}
${id2}`).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");
  };
  return ({ userId, sessionId, agentId }) => ({
    userId: map("user", userId),
    ...sessionId !== void 0 && { sessionId: map("session", sessionId) },
    ...agentId !== void 0 && { agentId: map("agent", agentId) }
  });
}

// src/run/record.ts
function emptyRecord() {
  return {
    observed: /* @__PURE__ */ new Map(),
    skipped: /* @__PURE__ */ new Map(),
    ids: /* @__PURE__ */ new Map(),
    exports: /* @__PURE__ */ new Map(),
    timings: /* @__PURE__ */ new Map(),
    usage: [],
    judged: /* @__PURE__ */ new Map(),
    leftovers: []
  };
}

// src/run/trial.ts
var KEPT_PROBES = 3;
var JudgeFailure = class extends Error {
  fatal;
  constructor(cause, withheld) {
    const why = withheld ? "its message may quote existing data, so it takes show-retrieved to see it" : messageOf(cause);
    super(`the judge failed: ${why}`);
    this.fatal = cause?.fatal === true;
  }
};
var NotKept = class extends Error {
};
async function runTrial(plan, context, home) {
  const { connection, stop, judge: judge2 } = context;
  const { capabilities, idFormat } = connection.info;
  const isExisting = plan.scenario.data === "existing";
  const record2 = {
    ...emptyRecord(),
    ids: new Map(home?.ids),
    unranked: !capabilities.ranked,
    judgeId: judge2?.id,
    withheld: isExisting && !context.showRetrieved
  };
  const lacking = plan.requires.find((capability) => !capabilities[capability]);
  if (lacking) return { ...record2, unsupported: `the adapter does not declare the ${lacking} capability` };
  const namespace = isExisting ? (scope) => scope : createNamespace(idFormat, home?.seed);
  const expectsKeys = plan.checks.some(
    ({ conditions }) => conditions.some((item) => isPresence(item) && item.by === "key")
  );
  const executor = new Executor(connection, record2, stop, namespace, expectsKeys ? plan.facts : void 0);
  record2.error = await runSteps({ ...context, plan, executor, record: record2 });
  if (record2.error === void 0) await executor.waitUntilReady().catch(() => void 0);
  const keeps = home !== void 0 && isIngested(plan, record2);
  home?.leave(keeps ? [...record2.ids] : void 0);
  if (!keeps) record2.leftovers = await executor.footprint.cleanUp(connection);
  return record2;
}
function isIngested({ steps }, { ids }) {
  return steps.every(({ operations }) => operations.every((item) => item.kind !== "ingest" || ids.has(item.handle)));
}
async function runSteps(running) {
  const { plan, connection, executor } = running;
  let { line } = plan.scenario;
  try {
    if (!connection.info.capabilities.users && connection.has("reset") && plan.scenario.data === void 0) {
      await executor.perform({ kind: "reset", line, at: -1, scope: { userId: "default" } });
    }
    for (const step of plan.steps) {
      line = step.operations[0]?.line ?? step.check?.line ?? line;
      await runStep(step, running);
    }
    executor.calls.assertSameProcess();
    if (plan.scenario.data === "ingested") await assertKept(running);
    return void 0;
  } catch (error) {
    const final = error instanceof JudgeFailure || error instanceof NotKept;
    const fatal = error instanceof JudgeFailure ? error.fatal : error instanceof BackendError && error.kind === "fatal";
    return { message: `${plan.scenario.file}:${line}: ${messageOf(error)}`, fatal, final };
  }
}
async function assertKept({ plan, executor, record: record2 }) {
  const sawAny = () => [...record2.observed.values()].some(({ memories }) => memories.length > 0);
  if (sawAny()) return;
  const longest = plan.facts.toSorted((a, b) => b.text.length - a.text.length).slice(0, KEPT_PROBES);
  for (const fact of longest) {
    await executor.perform({ ...searchFor(fact, plan.steps.length), scope: { userId: fact.scope.userId } });
    if (sawAny()) return;
  }
  throw new NotKept(
    `the store holds nothing that the kept run ingested for "${plan.scenario.name}". Check the run id, and that the store, the dataset, captions and the choice of questions are those of that run.`
  );
}
async function runStep(step, running) {
  const { plan, executor, record: record2, connection, stop, judge: judge2 } = running;
  const { controls, operations, check } = step;
  const judged = check?.conditions.find((condition) => condition.kind === "judged");
  if (judged && judge2 === void 0) return;
  const lacking = check?.requires.find((capability) => !connection.info.capabilities[capability]);
  const onlyAdds = controls.length === 0 && operations.every(({ kind }) => kind === "write" || kind === "ingest");
  if (!onlyAdds) await executor.waitUntilReady();
  for (const control of controls) await runControl(control, executor, record2);
  if (check && lacking) record2.skipped.set(check.retrieval, `the adapter does not declare the ${lacking} capability`);
  else if (step.sequential) for (const operation of operations) await executor.perform(operation);
  else await settleAll(operations.map((operation) => executor.perform(operation)));
  const memories = check && record2.observed.get(check.retrieval)?.memories.slice(0, check.depth);
  if (check && judged && judge2 && memories) {
    const judgement = await judge2.assess(judged.task, memories, stop).catch((error) => Promise.reject(new JudgeFailure(error, record2.withheld)));
    record2.judged.set(check, judgement);
  }
  if (check && plan.scenario.data !== "existing") await exportIfFailed(check, executor, record2);
  if (step.waitMs) await sleep(step.waitMs, void 0, { signal: stop });
}
async function runControl(control, executor, record2) {
  for (const retrieval of control.tries) {
    await executor.perform(retrieval);
    if (controlHeld(control, record2)) return;
  }
}
async function exportIfFailed(check, executor, record2) {
  const observation = record2.observed.get(check.retrieval);
  if (observation === void 0 || !failsOnContent(check, observation)) return;
  const state = await executor.exportState(check.retrieval.scope);
  if (state) record2.exports.set(check.retrieval, state);
}

// src/run/turnstile.ts
var Turnstile = class {
  #lastAlone = Promise.resolve();
  #together = /* @__PURE__ */ new Set();
  together(work) {
    const result = this.#lastAlone.then(work);
    const finished = result.catch(() => void 0).then(() => this.#together.delete(finished));
    this.#together.add(finished);
    return result;
  }
  alone(work) {
    const result = Promise.all([this.#lastAlone, ...this.#together]).then(work);
    this.#lastAlone = result.catch(() => void 0);
    return result;
  }
};

// src/run/runner.ts
var RETRIES = 2;
var Runner = class {
  constructor(connection, options) {
    this.connection = connection;
    this.options = options;
    const { concurrency } = options;
    const { maxConcurrency = concurrency, capabilities } = connection.info;
    this.#concurrency = capabilities.users ? Math.min(concurrency, maxConcurrency) : 1;
    setMaxListeners(0, this.#stop.signal);
  }
  connection;
  options;
  /** Why the run ended early, if it did. */
  stoppedBecause;
  warnings = /* @__PURE__ */ new Set();
  #stop = new AbortController();
  #turnstile = new Turnstile();
  #concurrency;
  #warnedOfLeftovers = false;
  get signal() {
    return this.#stop.signal;
  }
  /** The order in which to hand scenarios over. One at a time, file order is as quick as any. */
  ordered(scenarios) {
    return this.#concurrency > 1 ? longestFirst(scenarios) : scenarios;
  }
  stop(reason) {
    this.stoppedBecause ??= reason;
    this.#stop.abort();
  }
  /** Jobs are pulled one at a time, and results arrive as they finish. Those that must be alone go last. */
  async run(jobs, onResult) {
    const queue = (async function* () {
      yield* jobs;
    })();
    const alone = [];
    const finish = async (job, plan) => {
      const result = await this.#runScenario(plan);
      if (result) onResult(job, result);
    };
    const worker = async () => {
      for (let next = await queue.next(); !next.done && !this.signal.aborted; next = await queue.next()) {
        const plan = compile(await scenarioOf(next.value.scenario), this.connection.info.capabilities.sessions);
        if (plan.alone || next.value.alone) alone.push([next.value, plan]);
        else await finish(next.value, plan);
      }
    };
    const workers = Array.from(
      { length: this.#concurrency },
      () => (
        // A source that fails must not leave the other workers running behind the caller's back.
        worker().catch((error) => {
          this.#stop.abort();
          throw error;
        })
      )
    );
    await Promise.allSettled(workers);
    await Promise.all(workers);
    await queue.return();
    for (const [job, plan] of alone) await finish(job, plan);
  }
  async #runScenario(plan) {
    await yieldToEvents();
    const first = await this.#turnstile.together(async () => this.signal.aborted ? void 0 : this.#trial(plan));
    if (first === void 0 || first.result.error === void 0 || first.final) return first?.result;
    return this.#turnstile.alone(() => this.#retry(plan, first.result));
  }
  async #retry(plan, first) {
    let result = first;
    for (let retry = 0; retry < RETRIES && result.error !== void 0 && !this.signal.aborted; retry++) {
      if (!this.options.mayAddTrial(plan)) break;
      result = keepSightings((await this.#trial(plan)).result, result);
    }
    if (result.error === void 0) {
      this.warnings.add(`"${plan.scenario.name}" ran to its end only when tried again. At first: ${first.error}`);
      return { ...result, retried: true };
    }
    if (!this.signal.aborted && plan.scenario.data === void 0 && await this.#isDown()) {
      this.stop(`the backend is down or the adapter is broken, so the run stopped early. ${result.error}`);
    }
    return result;
  }
  /** It writes, so a run on existing or kept data never asks. */
  async #isDown() {
    const canary = canaryPlan();
    return this.options.mayAddTrial(canary) && (await runTrial(canary, { connection: this.connection, stop: this.signal })).error !== void 0;
  }
  async #trial(plan) {
    const { judge: judge2, showRetrieved, kept } = this.options;
    const context = { connection: this.connection, stop: this.signal, judge: judge2, showRetrieved };
    const record2 = await runTrial(plan, context, kept?.homeFor(plan));
    if (record2.error?.fatal)
      this.stop(
        `the ${record2.error.final ? "judge" : "backend"} cannot be used, so the run stopped early. ${record2.error.message}`
      );
    if (record2.leftovers.length > 0 && !this.#warnedOfLeftovers) {
      this.#warnedOfLeftovers = true;
      this.warnings.add(`Test memories may be left in the store: ${record2.leftovers[0]}`);
    }
    const result = scoreTrial(plan, record2, await tokenCounterFor(plan, record2));
    if (plan.scenario.dataset !== void 0) result.evidence = void 0;
    return { result, final: record2.error?.final === true };
  }
};

// src/gate/kept-runs.ts
import { mkdir, readFile as readFile2, writeFile } from "node:fs/promises";
import { dirname as dirname2, join as join4 } from "node:path";
import * as z6 from "./vendor-zod.js";

// src/run/kept.ts
var KeptRun = class {
  constructor(id2, ids = /* @__PURE__ */ new Map()) {
    this.id = id2;
    this.ids = ids;
  }
  id;
  ids;
  #claimed = /* @__PURE__ */ new Set();
  /** Only a scenario's first trial is kept. Its repeats and re-runs would write everything a second time. */
  homeFor({ scenario: { name, dataset, data }, history }) {
    const seed = `${this.id}
${name}
${history}`;
    if (data === "ingested") return { seed, ids: this.ids.get(name) ?? [], leave: () => void 0 };
    if (dataset === void 0 || this.#claimed.has(name)) return void 0;
    this.#claimed.add(name);
    return { seed, ids: [], leave: (ids) => ids ? this.ids.set(name, ids) : this.#claimed.delete(name) };
  }
};

// src/gate/kept-runs.ts
var manifestSchema = z6.array(z6.tuple([z6.string(), z6.array(z6.tuple([z6.int(), z6.array(z6.string()).nullable()]))]));
var pathOf = (id2, { env }) => join4(cacheFolder(env), "runs", `${id2}.json`);
var usesKeptData = (settings) => usesDataset(settings) && (settings.keep === true || settings["skip-ingest"] !== void 0);
async function openKeptRun(runId, request) {
  if (!usesKeptData(request.settings)) return { warnings: [] };
  const earlier = request.settings["skip-ingest"];
  if (earlier === void 0) return { kept: new KeptRun(runId), warnings: [] };
  try {
    const manifest = manifestSchema.parse(JSON.parse(await readFile2(pathOf(earlier, request), "utf8")));
    return { kept: new KeptRun(earlier, new Map(manifest)), warnings: [] };
  } catch {
    return {
      kept: new KeptRun(earlier),
      warnings: [`The ids of run ${earlier} are not on this machine, so evidence is traced by its text.`]
    };
  }
}
async function saveKeptRun({ id: id2, ids }, request) {
  if (request.settings["skip-ingest"] !== void 0 || ids.size === 0) return [];
  const notice = `The ingested data was kept as run ${id2}. To ask of it again, add --skip-ingest ${id2}`;
  try {
    await mkdir(dirname2(pathOf(id2, request)), { recursive: true });
    await writeFile(pathOf(id2, request), JSON.stringify([...ids]));
    return [notice];
  } catch (error) {
    return [notice, `Its ids could not be saved, so evidence will be traced by its text: ${messageOf(error)}`];
  }
}

// src/gate/preflight.ts
function missingSecrets(name, variables, request) {
  const missing = variables.filter((variable) => !request.env[variable]).join(" and ");
  if (missing === "") return void 0;
  return request.secretsWithheld ? { skipped: `not measured: ${name} needs ${missing}, and this pull request gets no secrets` } : { error: `${name} needs ${missing}, which is not set. Pass it in the environment.` };
}
function whyNotRun(name, choice, info, request) {
  const missing = missingSecrets(name, info.requiredEnv, request);
  if (missing) return missing;
  const unkeepable = usesKeptData(request.settings) ? whyNothingStays(choice, info) : void 0;
  if (unkeepable !== void 0)
    return { error: `${name} ${unkeepable}, so keep and skip-ingest cannot be used with it.` };
  if (info.capabilities.users) return {};
  if (!choice.disposable && !info.throwaway) {
    const advice = 'If the store holds nothing of value, set "disposable: true" on this adapter in memeval.yaml.';
    return {
      error: `${name} cannot keep users apart, so a run would mix with what its store holds and then wipe it. ${advice}`
    };
  }
  const canClear = info.methods.includes("reset") || info.methods.includes("delete");
  return canClear ? {} : { error: `${name} cannot keep users apart, so it needs a reset method to keep scenarios apart.` };
}
function whyNothingStays(choice, info) {
  if (choice.use === "in_memory" || info.throwaway) return "loses its store when the run ends";
  return info.capabilities.users ? void 0 : "cannot keep users apart and is wiped between scenarios";
}

// src/gate/rounds.ts
var MAX_ROUNDS = MAX_RERUNS * 2;
async function confirmSuspects(assess2, rerun) {
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const { suspects } = assess2();
    if (suspects.length === 0 || !await rerun(suspects)) return;
  }
}

// src/gate/run-info.ts
import { randomBytes as randomBytes2 } from "node:crypto";
import { posix } from "node:path";
function describeRun({ settings, commit, policy }, { selection, shard: shard2 }) {
  return {
    id: randomBytes2(6).toString("hex"),
    tool_version: TOOL_VERSION,
    scoring_version: SCORING_VERSION,
    commit,
    created_at: (/* @__PURE__ */ new Date()).toISOString(),
    duration_ms: 0,
    seed: usesDataset(settings) && settings.random ? settings.seed : null,
    shard: shard2 ?? null,
    policy,
    settings: {
      scenarios: selection,
      ...settings.filter !== void 0 && { filter: settings.filter },
      "max-drop": settings["max-drop"],
      "min-score": settings["min-score"],
      "latency-ratio": settings["latency-ratio"],
      "latency-floor": settings["latency-floor"],
      "on-missing-baseline": settings["on-missing-baseline"],
      ...usesDataset(settings) && { dataset: datasetSelection(settings) },
      ...settings["judge-model"] !== void 0 && { "judge-model": settings["judge-model"] },
      ...settings["answer-model"] !== void 0 && { "answer-model": settings["answer-model"] },
      ...settings["max-context-growth"] !== void 0 && { "max-context-growth": settings["max-context-growth"] },
      ...settings.prices && { prices: settings.prices },
      repeats: settings.repeats,
      concurrency: settings.concurrency,
      timeout: settings.timeout
    }
  };
}
function datasetSelection(settings) {
  const { dataset: name, source, limit, random, seed, captions } = settings;
  return { name, source, limit, random, seed, "top-k": settings["top-k"], captions };
}
function describeAdapter(choice, info, taken) {
  const isRelativePath = /\.([cm]?[jt]s|py(:[\w.]+)?)$/.test(choice.use) && !/^([\\/]|\w:|\.\.)/.test(choice.use);
  const use = choice.name ?? (isRelativePath ? `./${posix.normalize(choice.use.replaceAll("\\", "/"))}` : choice.use);
  const declared = choice.name ?? info?.name;
  const name = declared === void 0 || taken.includes(declared) ? use : declared;
  return { name, version: info?.version ?? null, variant: info?.variant ?? null, use };
}

// src/gate/adapter-run.ts
var MIN_LOAD_MS = 15e3;
var INTERRUPTED = "the run was interrupted";
var AdapterRun = class {
  constructor(choice, suite, request, services) {
    this.choice = choice;
    this.suite = suite;
    this.request = request;
    this.services = services;
    this.#run = describeRun(request, suite);
    this.#adapter = describeAdapter(choice, void 0, []);
    this.#warnings = [...suite.warnings];
    this.#redactor = createRedactor(request.env, choice.requiredEnv);
  }
  choice;
  suite;
  request;
  services;
  #started = performance.now();
  #run;
  #results = /* @__PURE__ */ new Map();
  #warnings;
  #errors = [];
  #progress = { done: 0, total: 0 };
  #adapter;
  #baseline;
  #skipped;
  #redactor;
  async execute(takenNames) {
    const { choice, request } = this;
    let backend;
    try {
      if (request.signal?.aborted) throw new Error(INTERRUPTED);
      if (!this.#mayRun(missingSecrets(this.#adapter.name, choice.requiredEnv ?? [], request)))
        return this.#assess().report;
      backend = await this.#open();
      this.#redactor = createRedactor(request.env, [...choice.requiredEnv ?? [], ...backend.info.requiredEnv]);
      const version = backend.info.version && this.#redactor.text(backend.info.version);
      this.#adapter = describeAdapter(choice, { ...backend.info, version }, takenNames);
      if (this.#mayRun(whyNotRun(this.#adapter.name, choice, backend.info, request)))
        await this.#measure(new Connection(backend, request.settings.timeout * 1e3));
      this.#noteWithheldJudge();
    } catch (error) {
      this.#errors.push(request.signal?.aborted ? INTERRUPTED : messageOf(error));
    } finally {
      await backend?.close();
    }
    return this.#redactor.report(this.#assess().report);
  }
  #mayRun({ error, skipped } = {}) {
    if (error !== void 0) throw new Error(error);
    this.#skipped = skipped;
    return skipped === void 0;
  }
  /** A judge that was asked for is absent only when its key was withheld. */
  #noteWithheldJudge() {
    if (this.request.settings["judge-model"] === void 0 || this.services.judge || this.#errors.length > 0) return;
    const checks = withoutStrayTraces([...this.#results.values()]).flatMap((result) => result.checks);
    if (checks.every(({ judge: judge2 }) => judge2 === void 0)) return;
    const why = "the judge needs JUDGE_API_KEY, and this pull request gets no secrets";
    if (checks.every(({ status }) => status === "skipped")) this.#skipped = `not measured: ${why}`;
    else this.#warnings.push(`Judged checks were skipped: ${why}.`);
  }
  #open() {
    const { cwd, env, settings, onAdapterOutput } = this.request;
    const onOutput = (line) => onAdapterOutput?.(this.#redactor.text(line));
    return openBackend(this.choice, { cwd, env, onOutput, timeoutMs: Math.max(MIN_LOAD_MS, settings.timeout * 1e3) });
  }
  async #findBaseline() {
    const lookup = await this.request.findBaseline?.(this.#adapter);
    const foreign = lookup && "report" in lookup ? foreignAdapter(lookup.report.adapter, this.#adapter) : void 0;
    return foreign === void 0 ? lookup : { missing: foreign };
  }
  async #measure(connection) {
    const { signal, settings } = this.request;
    this.#baseline = await this.#findBaseline();
    const { budget, judge: judge2 } = this.services;
    const { kept, warnings } = await openKeptRun(this.#run.id, this.request);
    const runner = new Runner(connection, {
      concurrency: settings.concurrency,
      mayAddTrial: (plan) => budget.claim(plan),
      showRetrieved: settings["show-retrieved"],
      judge: judge2,
      kept
    });
    const interrupt = () => runner.stop(INTERRUPTED);
    signal?.addEventListener("abort", interrupt);
    if (signal?.aborted) interrupt();
    try {
      if (connection.has("setup")) await connection.call("setup", {}, runner.signal);
      const passes = Array.from({ length: settings.repeats }, () => runner.ordered(this.suite.scenarios));
      await this.#runAll(
        runner,
        passes.flat().map((scenario) => ({ scenario })),
        addRepeat
      );
      if (this.#baseline && "report" in this.#baseline) {
        await confirmSuspects(
          () => this.#assess(),
          (suspects) => this.#rerun(suspects, runner, connection)
        );
      }
    } finally {
      signal?.removeEventListener("abort", interrupt);
      if (runner.stoppedBecause !== void 0) this.#errors.push(runner.stoppedBecause);
      this.#warnings.push(
        ...kept ? await saveKeptRun(kept, this.request) : [],
        ...warnings,
        ...runner.warnings,
        ...budget.warnings
      );
      if (connection.has("teardown"))
        await connection.call("teardown", {}).catch((error) => this.#warnings.push(messageOf(error)));
    }
  }
  /** Runs the suspects that the write budget pays for. */
  async #rerun(suspects, runner, { info }) {
    if (runner.signal.aborted) return false;
    const byName = new Map(suspects.map((suspect) => [suspect.name, suspect]));
    const jobs = [];
    for (const scenario of runner.ordered(this.suite.scenarios.filter(({ name }) => byName.has(name)))) {
      const plan = compile(await scenarioOf(scenario), info.capabilities.sessions);
      if (this.services.budget.claim(plan)) jobs.push({ scenario, alone: byName.get(scenario.name)?.alone });
    }
    await this.#runAll(runner, jobs, addRerun);
    return jobs.length > 0;
  }
  async #runAll(runner, jobs, merge) {
    this.#progress.total += jobs.length;
    await runner.run(jobs, ({ scenario: { name } }, result) => {
      const earlier = this.#results.get(name);
      this.#results.set(name, earlier ? merge(earlier, result) : result);
      this.#progress.done++;
      this.request.onProgress?.({ adapter: this.#adapter.name, scenario: name, ...this.#progress });
    });
  }
  #assess() {
    const run = { ...this.#run, duration_ms: Math.round(performance.now() - this.#started) };
    const scenarios = this.suite.scenarios.flatMap(({ name }) => this.#results.get(name) ?? []);
    const measured = { run, adapter: this.#adapter, scenarios, warnings: this.#warnings, skipped: this.#skipped };
    return assess({ ...measured, errors: [...new Set(this.#errors)] }, this.#baseline, this.request);
  }
};

// src/plan/count.ts
var OPERATION_KINDS = [
  "write",
  "ingest",
  "update",
  "consolidate",
  "delete",
  "reset",
  "search",
  "context",
  "read",
  "list"
];
function countOperations(plans, repeats = 1) {
  const operations = Object.fromEntries(OPERATION_KINDS.map((kind) => [kind, 0]));
  const counts = { operations, writes: 0, cleanUps: 0, judged: 0 };
  for (const { steps } of plans) {
    const changedUsers = /* @__PURE__ */ new Set();
    for (const step of steps) {
      if (step.check?.conditions.some(({ kind }) => kind === "judged")) counts.judged += repeats;
      for (const operation of [...step.controls.flatMap(({ tries }) => tries), ...step.operations]) {
        const writes = writesOf(operation);
        operations[operation.kind] += repeats;
        counts.writes += writes * repeats;
        if (writes > 0 || operation.kind === "delete" || operation.kind === "reset") {
          changedUsers.add(operation.scope.userId);
        }
      }
    }
    counts.cleanUps += changedUsers.size * repeats;
  }
  return counts;
}
function writesOf(operation) {
  if (operation.kind === "ingest") return operation.turns.length;
  return operation.kind === "write" || operation.kind === "update" || operation.kind === "consolidate" ? 1 : 0;
}

// src/gate/estimate.ts
async function estimateSuite({ scenarios }, repeats = 1) {
  const total = countOperations([]);
  for (const entry of scenarios) {
    const scenario = await scenarioOf(entry);
    const [joined, isolated] = [
      countOperations([compile(scenario, false)], repeats),
      countOperations([compile(scenario, true)], repeats)
    ];
    for (const kind of OPERATION_KINDS)
      total.operations[kind] += Math.max(joined.operations[kind], isolated.operations[kind]);
    total.writes += joined.writes;
    total.cleanUps += joined.cleanUps;
    total.judged += joined.judged;
  }
  return total;
}

// src/gate/shard.ts
import { createHash as createHash2 } from "node:crypto";
function isInShard(position, { index, count }) {
  return position % count === index - 1;
}
function shardSize(total, { index, count }) {
  return Math.max(0, Math.ceil((total - index + 1) / count));
}
function inSuiteOrder(hands) {
  const rounds = Math.max(0, ...hands.map((hand) => hand.length));
  return Array.from({ length: rounds }, (_, round) => hands.flatMap((hand) => hand.slice(round, round + 1))).flat();
}
function selectShard(suite, shard2) {
  if (shard2 === void 0) return suite;
  const hash2 = createHash2("sha256");
  for (const scenario of suite.scenarios) hash2.update(JSON.stringify(scenario));
  const { index, count } = shard2;
  return {
    ...suite,
    scenarios: suite.scenarios.filter((_, position) => isInShard(position, shard2)),
    shard: { index, count, suite: hash2.digest("hex").slice(0, 16), total: suite.scenarios.length }
  };
}

// src/gate/write-budget.ts
function checkWriteLimit(planned, limit) {
  if (limit === void 0 || planned <= limit) return;
  throw new InputError(
    `The run plans ${plural(planned, "write")} per adapter, but max-writes is ${formatCount(limit)}, so nothing was run. Select fewer scenarios, such as builtin:smoke, or raise max-writes to ${planned} or more.`
  );
}
var WriteBudget = class {
  /** Throws an `InputError` if the planned writes alone exceed the limit. */
  constructor(planned = 0, limit = Number.POSITIVE_INFINITY) {
    this.limit = limit;
    checkWriteLimit(planned, limit);
    this.#spare = limit - planned;
  }
  limit;
  /** One for each scenario that was refused a trial. */
  warnings = /* @__PURE__ */ new Set();
  #spare;
  /** Pays for an extra trial if it fits. Nothing is refunded: a write that failed may still have been charged for. */
  claim(plan) {
    const { writes } = countOperations([plan]);
    if (writes <= this.#spare) {
      this.#spare -= writes;
      return true;
    }
    this.warnings.add(
      `max-writes (${formatCount(this.limit)}) left no room for an extra trial of "${plan.scenario.name}", which takes ${plural(writes, "write")}. Raise it to allow retries and re-runs.`
    );
    return false;
  }
};

// src/gate/gate.ts
async function runGate(request) {
  const suite = await loadInputs(request);
  const reports = [];
  for (const choice of request.settings.adapters) {
    const taken = reports.map(({ adapter }) => adapter.name);
    reports.push(await gateAdapter(choice, suite, request, taken));
  }
  return reports;
}
async function gateAdapter(choice, suite, request, takenNames = []) {
  const limit = request.settings["max-writes"];
  const budget = limit === void 0 ? new WriteBudget() : new WriteBudget((await estimateSuite(suite, request.settings.repeats)).writes, limit);
  const judge2 = request.settings["judge-model"] === void 0 ? void 0 : await (await import("./chunk-judge-prompts.js")).openJudge(request);
  return new AdapterRun(choice, suite, request, { budget, judge: judge2 }).execute(takenNames);
}
async function loadInputs(request) {
  const { cwd, settings } = request;
  const problems = settings.adapters.flatMap((choice) => {
    const message = adapterProblem(choice, cwd);
    return message === void 0 ? [] : [{ message }];
  });
  const wantsFiles = settings.scenarios !== void 0 || !usesDataset(settings);
  const files = await (wantsFiles ? loadSuite({ cwd, scenarios: settings.scenarios }) : void 0)?.catch(
    (error) => {
      throw error instanceof InputError ? new InputError([...problems, ...error.problems]) : error;
    }
  );
  if (problems.length > 0) throw new InputError(problems);
  const dataset = usesDataset(settings) ? await (await import("./chunk-datasets-scan.js")).loadDataset(request) : void 0;
  const parts = [files, dataset].filter((part) => part !== void 0);
  const all = parts.flatMap(({ scenarios }) => scenarios);
  const suite = {
    scenarios: settings.filter === void 0 ? all : filtered(all, settings.filter),
    selection: parts.flatMap(({ selection }) => selection),
    warnings: parts.flatMap(({ warnings }) => warnings)
  };
  return selectShard(suite, settings.shard);
}

// src/report/format-file.ts
import * as z7 from "./vendor-zod.js";
var versioned = z7.object({ format_version: z7.int().positive() });
function parseReport(content) {
  const decoded = typeof content === "string" ? { text: content } : decode(content);
  if ("fault" in decoded) return { problem: `it is corrupt or not UTF-8 (line ${decoded.line} ${decoded.fault})` };
  const { text: text4 } = decoded;
  let data;
  try {
    data = JSON.parse(text4.replace(/^\uFEFF/, ""));
  } catch {
    return { problem: `it is corrupt (${text4.trim() === "" ? "the file is empty" : "not valid JSON"})` };
  }
  const version = versioned.safeParse(data).data?.format_version;
  if (version === void 0) return { problem: "it is not a memeval report (it has no numeric format_version)" };
  if (version > FORMAT_VERSION) {
    return {
      problem: `it is in a newer format (format_version ${version}; this memeval reads ${FORMAT_VERSION}), so upgrade memeval`
    };
  }
  const parsed = reportSchema.safeParse(data);
  if (parsed.success) return { report: parsed.data };
  const path = parsed.error.issues[0]?.path.join(".");
  return { problem: `it is corrupt or not a memeval report (${path} is missing or invalid)` };
}
function serializeReport(report) {
  const json = JSON.stringify(report, null, 2).replace(
    /[\u007f-\u009f\u2028\u2029\p{Bidi_Control}]|(?<=##)\[/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`
  );
  return `${json}
`;
}
function withoutEvidence(report) {
  return JSON.parse(JSON.stringify(report, (key, value) => key === "evidence" ? void 0 : value));
}

export {
  textOf,
  parseYaml,
  DATASET_NAMES,
  SETTING_SCHEMAS,
  SETTING_NAMES,
  DEFAULT_MAX_DROP,
  DEFAULTS,
  settingsFilesIn,
  loadSettings,
  usesDataset,
  isJudged,
  scenarioOf,
  loadSuite,
  foreignAdapter,
  sightingReasons,
  assess,
  datasetSelection,
  describeAdapter,
  OPERATION_KINDS,
  estimateSuite,
  shardSize,
  inSuiteOrder,
  checkWriteLimit,
  runGate,
  gateAdapter,
  loadInputs,
  parseReport,
  serializeReport,
  withoutEvidence
};
