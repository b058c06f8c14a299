import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export const commonOptions = {
  // With these two, every path that reaches the output is relative to the checkout.
  absWorkingDir: root,
  preserveSymlinks: true,
  outdir: "dist",
  write: false,
  metafile: true,
  format: "esm",
  platform: "node",
  target: "node20",
  logLevel: "warning",
};

/** The files that left code in an output, largest first. */
function inputsOf(output) {
  return Object.entries(output.inputs)
    .filter(([, input]) => input.bytesInOutput > 0)
    .sort(([, a], [, b]) => b.bytesInOutput - a.bytesInOutput)
    .map(([path]) => path);
}

/**
 * Bundles in memory, and returns `{ name, text, inputs }` for each file.
 * A hash in a chunk's name would rename it, and change each file that imports it, on every edit.
 * So `chunkName` names it after its largest input instead.
 */
export async function bundle({ chunkName, ...options }) {
  const { outputFiles, metafile } = await build({
    ...commonOptions,
    bundle: true,
    splitting: true,
    chunkNames: "hashed-[hash]",
    ...options,
  });
  const files = outputFiles.map(({ path, text }) => {
    const name = basename(path);
    return { name, text, inputs: inputsOf(metafile.outputs[`dist/${name}`]) };
  });

  const names = new Map();
  const uses = new Map();
  for (const { name, inputs } of files.filter((file) => file.name.startsWith("hashed-"))) {
    const stem = chunkName(inputs[0]);
    uses.set(stem, (uses.get(stem) ?? 0) + 1);
    names.set(name, uses.get(stem) === 1 ? `${stem}.js` : `${stem}-${uses.get(stem)}.js`);
  }
  const rename = (text) => text.replace(/hashed-\w{8}\.js/g, (name) => names.get(name) ?? name);
  return files.map(({ name, text, inputs }) => ({ name: rename(name), text: rename(text), inputs }));
}
