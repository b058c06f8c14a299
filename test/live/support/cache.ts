import { spawnSync } from "node:child_process";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

/** Where the live tier keeps what it installs. Deleting the folder is always safe. */
export const liveCache =
  process.env.MEMEVAL_LIVE_CACHE || join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "memeval-live");

/** Has `install` fill a folder in the cache, unless an earlier run did, and returns the folder. */
export function installOnce(name, install) {
  const folder = join(liveCache, name);
  // Written last, so that an interrupted installation is started again.
  const marker = join(folder, ".installed");
  if (!existsSync(marker)) {
    rmSync(folder, { recursive: true, force: true });
    install(folder);
    writeFileSync(marker, "");
  }
  return folder;
}

/** Runs a program to its end, and shows its output only if it fails. */
export function runQuietly(command, args, options = {}) {
  const { error, status, stdout, stderr } = spawnSync(command, args, {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    ...options,
  });
  if (error?.code === "ENOENT") throw new Error(`The live tests need ${command} on PATH. See docs/contributing.md.`);
  if (status !== 0) throw new Error(`${command} ${args.join(" ")} failed:\n${error ?? stdout + stderr}`);
  return stdout;
}
