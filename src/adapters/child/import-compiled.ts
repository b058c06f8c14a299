import { existsSync, readFileSync } from "node:fs";
import Module from "node:module";
import { dirname, join } from "node:path";
import { createJiti } from "jiti/static";
import { importNatively } from "./import-natively.ts";

const RETHROW = "memeval.rethrow";

/**
 * Imports a module through jiti, for enums, extensionless imports, tsconfig paths and the like.
 *
 * jiti gives JavaScript files to Node first, and after any error compiles them and runs them again. A file that had
 * started to run would repeat its side effects, so its first error is thrown instead.
 */
export function importCompiled(path: string): Promise<Record<string, unknown>> {
  const compiler = createJiti(path, { fsCache: false });
  const commonJsErrors = recordCommonJsErrors();
  Object.assign(globalThis, { [Symbol.for(RETHROW)]: importNatively });
  const jiti = createJiti(path, {
    fsCache: false,
    tsconfigPaths: true,
    transform(options) {
      const { filename = "" } = options;
      if (commonJsErrors.has(filename)) throw commonJsErrors.get(filename);
      const code = compiler.transform(options);
      if (!options.async || !isEsModule(filename)) return { code };
      // Node remembers the error of an ES module, so importing it again throws without running it.
      return { code: `"use strict"; await globalThis[Symbol.for("${RETHROW}")](__filename); ${code}` };
    },
  });
  return jiti.import(path);
}

/** Node forgets a CommonJS module that threw. */
function recordCommonJsErrors(): Map<string, unknown> {
  const errors = new Map<string, unknown>();
  const prototype = Module.prototype as unknown as { _compile(this: Module, ...args: unknown[]): unknown };
  const compile = prototype._compile;
  prototype._compile = function (...args) {
    try {
      return compile.apply(this, args);
    } catch (error) {
      errors.set(this.filename, error);
      throw error;
    }
  };
  return errors;
}

function isEsModule(path: string): boolean {
  return path.endsWith(".mjs") || (path.endsWith(".js") && packageType(dirname(path)) === "module");
}

function packageType(folder: string): unknown {
  const manifest = join(folder, "package.json");
  if (existsSync(manifest)) return JSON.parse(readFileSync(manifest, "utf8").replace(/^\uFEFF/, "")).type;
  return dirname(folder) === folder ? undefined : packageType(dirname(folder));
}
