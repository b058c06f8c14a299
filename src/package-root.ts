import { fileURLToPath } from "node:url";

/** A file that ships with the package. This module sits one folder deep, in `src/` and in `dist/` alike. */
export function packagePath(relative: string): string {
  return fileURLToPath(new URL(`../${relative}`, import.meta.url));
}
