import { readFile, stat } from "node:fs/promises";
import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseAllDocuments,
  visit,
  type YAMLError,
} from "yaml";
import { InputError, messageOf, type Problem } from "../errors.ts";
import { Bare } from "./values.ts";

const MAX_FILE_MIB = 16;
const MAX_ALIAS_EXPANSION = 10_000;
const NO_BREAK_SPACE = "A no-break space stands where YAML needs a plain one. Retype it";

export interface YamlDocument {
  file: string;
  /** Unquoted numbers and booleans are `Bare`. */
  value: unknown;
  /** The line of the deepest part of `path` that is written out in the file. */
  lineOf(path: readonly PropertyKey[]): number;
}

/** The non-empty documents of a YAML or JSON file. `file` is its name in messages. */
export async function readYamlFile(path: string, file: string): Promise<YamlDocument[]> {
  return parseYaml(decode(await readBytes(path, file), file), file);
}

async function readBytes(path: string, file: string): Promise<Buffer> {
  try {
    if ((await stat(path)).size <= MAX_FILE_MIB * 2 ** 20) return await readFile(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new InputError([{ file, message: code === "ENOENT" ? "No such file." : `Cannot be read (${code}).` }]);
  }
  throw new InputError([{ file, message: `Larger than ${MAX_FILE_MIB} MiB. Split it into several files.` }]);
}

function encodingOf([first, second]: Buffer): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  return (first === 0xfe && second === 0xff) || first === 0 ? "utf-16be" : "utf-8";
}

function decode(bytes: Buffer, file: string): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    const lossy = new TextDecoder(encoding).decode(bytes);
    const line = lossy.slice(0, lossy.indexOf("\ufffd")).split("\n").length;
    const message = "Not valid UTF-8; it may be in a legacy encoding such as Windows-1252. Save it as UTF-8.";
    throw new InputError([{ file, line, message }]);
  }
}

function parseYaml(source: string, file: string): YamlDocument[] {
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const documents = parseAllDocuments(source, {
    lineCounter,
    merge: true,
    prettyErrors: false,
    resolveKnownTags: false,
  });
  // Errors after the first in a document are mostly its echoes.
  const problems = documents.flatMap(({ errors }): Problem[] =>
    errors
      .filter((error, index) => index === 0 || error.code === "DUPLICATE_KEY")
      .map((error) => ({ file, line: lineAt(error.pos[0]), message: pasteSlip(source, error) ?? explain(error) })),
  );
  if (problems.length > 0) throw new InputError(problems);
  return documents
    .map((document): YamlDocument => {
      const lineOf = (path: readonly PropertyKey[]): number => lineAt(offsetOf(document.contents, path));
      return { file, value: toValue(document, file, lineAt), lineOf };
    })
    .filter(({ value }) => value !== null);
}

/** The parser's words for these mistakes do not name the cause. */
function pasteSlip(source: string, { pos: [offset] }: YAMLError): string | undefined {
  const [line = ""] = source.slice(source.lastIndexOf("\n", offset) + 1).split("\n", 1);
  if (line.startsWith("```")) return "A Markdown code fence. Remove the lines with ```.";
  return /(:|^[ -]*)\u00a0/.test(line) ? `${NO_BREAK_SPACE}.` : undefined;
}

function explain(error: YAMLError): string {
  if (error.code === "TAB_AS_INDENT") return "A tab is used for indentation. YAML needs spaces.";
  if (error.code === "DUPLICATE_KEY") return "Duplicate key: it appears twice in one mapping. Keep one.";
  if (error.code === "RESOURCE_EXHAUSTION") return "Nested too deeply. Flatten it.";
  const advice = error.code === "BLOCK_AS_IMPLICIT_KEY" ? " If the text holds a colon, put it in quotes." : "";
  return `Not valid YAML: ${error.message}.${advice}`;
}

function toValue(document: Document, file: string, lineAt: (offset: number) => number): unknown {
  const anchors = new Set<string | undefined>();
  let line = lineAt(document.range?.[0] ?? 0);
  try {
    visit(document, {
      Alias(_, alias) {
        line = lineAt(alias.range?.[0] ?? 0);
        if (!anchors.has(alias.source)) throw new Error(`No anchor &${alias.source} comes before this alias`);
      },
      Value(role, node) {
        anchors.add(node.anchor);
        // A pasted "key: value" with such a space is valid YAML, but one text instead of a mapping.
        if (isScalar(node) && node.type === "PLAIN" && /^[a-z_-]+:\u00a0/.test(String(node.value))) {
          line = lineAt(node.range?.[0] ?? 0);
          throw new Error(`${NO_BREAK_SPACE}, or put the text in quotes`);
        }
        if (!isScalar(node) || (typeof node.value !== "number" && typeof node.value !== "boolean")) return;
        const typed = node.source ?? String(node.value);
        node.value = role === "key" ? typed : new Bare(node.value, typed);
      },
    });
    return document.toJS({ maxAliasCount: MAX_ALIAS_EXPANSION });
  } catch (error) {
    const tooMany = /alias count/i.test(messageOf(error));
    const message = tooMany
      ? `Aliases expand more than ${MAX_ALIAS_EXPANSION} times. Write the values out, or use a filler step.`
      : `Not valid YAML: ${messageOf(error)}.`;
    throw new InputError([{ file, line, message }]);
  }
}

function offsetOf(root: unknown, path: readonly PropertyKey[]): number {
  const startOf = (node: unknown): number | undefined => (isNode(node) ? node.range?.[0] : undefined);
  let node = root;
  let offset = startOf(root) ?? 0;
  for (const part of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === part) : undefined;
    node = isSeq(node) && typeof part === "number" ? node.items[part] : pair?.value;
    offset = startOf(pair ? pair.key : node) ?? offset;
  }
  return offset;
}
