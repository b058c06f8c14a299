import { statSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "../errors.ts";
import { didYouMean } from "../input/suggest.ts";
import type { AdapterChoice, Backend, BackendEnvironment } from "./backend.ts";
import type { MemoryAdapter } from "./contract.ts";
import { localBackend } from "./local.ts";

/** Each is imported on first use, so that a run pays only for the adapters that it names. */
const BUILT_INS = new Map<string, (choice: AdapterChoice, environment: BackendEnvironment) => Promise<MemoryAdapter>>([
  ["in_memory", async () => new (await import("./in-memory.ts")).InMemoryAdapter()],
]);

const MODULE_EXTENSION = /\.[cm]?[jt]s$/;

/** Why this adapter cannot be opened, as far as can be told without running anything. */
export function adapterProblem({ use, instance }: AdapterChoice, cwd: string): string | undefined {
  if (instance || BUILT_INS.has(use)) return undefined;
  if (MODULE_EXTENSION.test(use)) {
    return isFile(resolve(cwd, use)) ? undefined : `The adapter file "${use}" does not exist in ${cwd}.`;
  }
  const file = [".ts", ".js", ".mts", ".mjs", "/index.ts", "/index.js"]
    .map((ending) => use.replace(/\/$/, "") + ending)
    .find((path) => isFile(resolve(cwd, path)));
  const names = [...BUILT_INS.keys()];
  const hint = file ? ` Did you mean "${file}"?` : didYouMean(use, names);
  return `Unknown adapter "${use}".${hint} Use ${names.join(", ")}, a name from memeval.yaml, or the path of a .ts or .js file.`;
}

/**
 * Loads an adapter, without calling its `setup`. Rejects with an `InputError` for what `adapterProblem` finds, and
 * with a `BackendError` if the adapter fails to load.
 */
export async function openBackend(choice: AdapterChoice, environment: BackendEnvironment): Promise<Backend> {
  const problem = adapterProblem(choice, environment.cwd);
  if (problem) throw new InputError(problem);
  if (choice.instance) return localBackend(choice.instance);
  const create = BUILT_INS.get(choice.use);
  if (!create) return (await import("./child/node.ts")).openModule(choice, environment);
  const backend = localBackend(await create(choice, environment));
  return { ...backend, info: { ...backend.info, name: choice.use } };
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
