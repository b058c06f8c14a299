import { accessSync, constants, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { packagePath } from "../../package-root.ts";
import type { AdapterChoice, Backend, BackendEnvironment } from "../backend.ts";
import { openChild } from "./client.ts";

/** Runs a user's JS or TS module with the `node` on their PATH, since their native modules were built for that one. */
export function openModule({ use, options }: AdapterChoice, environment: BackendEnvironment): Promise<Backend> {
  const command = nodeOnPath(environment) ?? process.execPath;
  return openChild({ command, args: [packagePath("dist/host.js")], target: use, options }, environment);
}

function nodeOnPath({ cwd, env }: BackendEnvironment): string | undefined {
  const name = process.platform === "win32" ? "node.exe" : "node";
  const folders = (env.PATH ?? env.Path ?? "").split(delimiter).filter(Boolean);
  return folders.map((folder) => resolve(cwd, folder, name)).find(isExecutable);
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
