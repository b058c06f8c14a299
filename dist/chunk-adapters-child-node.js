import {
  findOnPath,
  openChild
} from "./chunk-adapters-child-client.js";
import {
  packagePath
} from "./chunk-package-root.js";

// src/adapters/child/node.ts
function openModule({ use, options }, environment) {
  const command = findOnPath("node", environment) ?? process.execPath;
  return openChild({ command, args: [packagePath("dist/host.js")], target: use, options }, environment);
}

export {
  openModule
};
