// src/cache-folder.ts
import { homedir } from "node:os";
import { join } from "node:path";
function cacheFolder(env) {
  return env.MEMEVAL_CACHE_DIR || join(env.XDG_CACHE_HOME || join(env.HOME || homedir(), ".cache"), "memeval");
}

export {
  cacheFolder
};
