// Fails unless dist/ holds exactly the files of a fresh build. `git diff` would miss a new, untracked chunk.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "./build/bundle.mjs";

function readFolder(folder) {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return new Map(files.map((name) => [name, readFileSync(join(folder, name))]));
}

function buildFresh() {
  const scratch = mkdtempSync(join(tmpdir(), "memeval-dist-"));
  try {
    execFileSync(process.execPath, [join(root, "scripts/build.mjs"), scratch], { stdio: "inherit" });
    return readFolder(scratch);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

const actual = readFolder(join(root, "dist"));
const fresh = buildFresh();
const problems = [...new Set([...actual.keys(), ...fresh.keys()])].sort().flatMap((name) => {
  if (!actual.has(name)) return `dist/${name} is missing`;
  if (!fresh.has(name)) return `dist/${name} is no longer built`;
  return actual.get(name)?.equals(fresh.get(name)) ? [] : `dist/${name} is out of date`;
});

if (problems.length > 0) {
  console.error(`${problems.join("\n")}\nRun \`npm run bundle\` and commit all of dist/.`);
  process.exitCode = 1;
} else {
  console.log(`dist/ equals a fresh build (${fresh.size} files).`);
}
