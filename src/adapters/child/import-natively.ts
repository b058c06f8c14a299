import { pathToFileURL } from "node:url";

let attempts = 0;

/** When a CommonJS module fails under an import, Node also reports the error that we caught as an unhandled one. */
export const caughtImportErrors = new Set<unknown>();

/**
 * Imports a JavaScript file with Node's own loader. Gives `undefined` if Node cannot parse or link it, as with an
 * extensionless import: none of it has run then, so the compiler may try. An error from running it is thrown.
 */
export async function importNatively(path: string): Promise<Record<string, unknown> | undefined> {
  const url = pathToFileURL(path).href;
  // Node links a whole graph before it runs any of it, so a marker imported first tells the two failures apart.
  const key = `memeval.linked.${++attempts}`;
  const marker = moduleUrl(`globalThis[Symbol.for("${key}")] = true;`);
  try {
    await import(moduleUrl(`import ${JSON.stringify(marker)}; import ${JSON.stringify(url)};`));
    return await import(url);
  } catch (error) {
    caughtImportErrors.add(error);
    // CommonJS is parsed only when it runs. Node then heads the stack with the file's path.
    const unparsed = error instanceof SyntaxError && error.stack?.startsWith(`${path}:`);
    if (Symbol.for(key) in globalThis && !unparsed) throw error;
    return undefined;
  }
}

function moduleUrl(source: string): string {
  return `data:text/javascript,${encodeURIComponent(source)}`;
}
