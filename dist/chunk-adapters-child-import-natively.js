// src/adapters/child/import-natively.ts
import { pathToFileURL } from "node:url";
var attempts = 0;
var caughtImportErrors = /* @__PURE__ */ new Set();
async function importNatively(path) {
  const url = pathToFileURL(path).href;
  const key = `memeval.linked.${++attempts}`;
  const marker = moduleUrl(`globalThis[Symbol.for("${key}")] = true;`);
  try {
    await import(moduleUrl(`import ${JSON.stringify(marker)}; import ${JSON.stringify(url)};`));
    return await import(url);
  } catch (error) {
    caughtImportErrors.add(error);
    const unparsed = error instanceof SyntaxError && error.stack?.startsWith(`${path}:`);
    if (Symbol.for(key) in globalThis && !unparsed) throw error;
    return void 0;
  }
}
function moduleUrl(source) {
  return `data:text/javascript,${encodeURIComponent(source)}`;
}

export {
  caughtImportErrors,
  importNatively
};
