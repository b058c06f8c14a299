import { join } from "node:path";
import { installOnce, runQuietly } from "./cache.ts";

/** Installs conda-forge packages (`name=version`) unless an earlier run did, and returns their bin folder. */
export function installFromConda(...packages) {
  const channel = ["--override-channels", "--channel", "conda-forge"];
  const create = (prefix) => runQuietly("micromamba", ["create", "--yes", "--prefix", prefix, ...channel, ...packages]);
  return join(installOnce(packages.join("_").replaceAll("=", "-"), create), "bin");
}
