import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./bundle.mjs";

/** The folder of the innermost package that holds a file, if any does. */
export function packageFolder(path) {
  return /^(?:.*\/)?node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0];
}

function renderNotice(folder) {
  const read = (name) => readFileSync(join(root, folder, name), "utf8");
  const { name, version, license, author } = JSON.parse(read("package.json"));
  const texts = readdirSync(join(root, folder))
    .filter((file) => /^(licen[cs]e|copying|notice|third.?party)/i.test(file))
    .sort()
    // Git stores LF, and a checkout must equal a fresh build.
    .map((file) => read(file).replace(/\r\n?/g, "\n").trim());
  if (texts.length === 0) {
    if (!license) throw new Error(`${name} would be bundled, but states no licence.`);
    texts.push(
      `The package declares this licence but ships no text of it.${author ? ` Author: ${author.name ?? author}.` : ""}`,
    );
  }
  return [`${name} ${version}${license ? ` (${license})` : ""}`, ...texts].join("\n\n");
}

/** The licences of the packages that `inputs`, the bundled files, come from. */
export function renderNotices(inputs) {
  const folders = new Set(inputs.map(packageFolder).filter(Boolean));
  const notices = [...new Set([...folders].map(renderNotice))].sort();
  const heading = "The vendor-*.js files in this folder contain code from the following packages.";
  return `${[heading, ...notices].join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}
