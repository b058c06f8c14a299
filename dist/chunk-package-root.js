// src/package-root.ts
import { fileURLToPath } from "node:url";
function packagePath(relative) {
  return fileURLToPath(new URL(`../${relative}`, import.meta.url));
}

export {
  packagePath
};
