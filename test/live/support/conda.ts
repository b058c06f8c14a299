import { spawnSync } from "node:child_process";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

/** Where the live tier keeps what it installs. Deleting the folder is always safe. */
export const liveCache =
  process.env.MEMEVAL_LIVE_CACHE || join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "memeval-live");

/** Installs conda-forge packages (`name=version`) unless an earlier run did, and returns their bin folder. */
export function installFromConda(...packages) {
  const prefix = join(liveCache, packages.join("_").replaceAll("=", "-"));
  // Written last, so that an interrupted installation is started again.
  const marker = join(prefix, ".installed");
  if (!existsSync(marker)) {
    rmSync(prefix, { recursive: true, force: true });
    micromamba(["create", "--yes", "--prefix", prefix, "--override-channels", "--channel", "conda-forge", ...packages]);
    writeFileSync(marker, "");
  }
  return join(prefix, "bin");
}

function micromamba(args) {
  const { error, status, stdout, stderr } = spawnSync("micromamba", args, { encoding: "utf8" });
  if (error?.code === "ENOENT") {
    throw new Error("The live tests install programs with micromamba, which is not on PATH. See docs/contributing.md.");
  }
  if (status !== 0) throw new Error(`micromamba ${args.join(" ")} failed:\n${error ?? stdout + stderr}`);
}
