import { join } from "node:path";
import { beforeAll, it } from "vitest";
import { liveCache, runQuietly } from "../support/cache.ts";
import { installFromPyPI } from "../support/packages.ts";

const cwd = "src/adapters/python";
let bin = "";

beforeAll(() => {
  bin = installFromPyPI("ruff==0.17.8", "mypy==2.5.0");
});

it("the Python host passes ruff", () => {
  runQuietly(join(bin, "ruff"), ["check", "--no-cache"], { cwd });
  runQuietly(join(bin, "ruff"), ["format", "--no-cache", "--diff"], { cwd });
});

it("the Python host passes mypy --strict", () => {
  runQuietly(join(bin, "mypy"), ["--strict", "--cache-dir", join(liveCache, "mypy"), "memeval_host"], { cwd });
});
