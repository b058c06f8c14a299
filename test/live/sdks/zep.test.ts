import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, it, onTestFinished } from "vitest";
import { API_KEY } from "../../hosted/support/server.ts";
import { vocabularyOf } from "../../hosted/support/wire.ts";
import { startZep } from "../../hosted/zep-stand-in.ts";
import { createProject } from "../../support/project.ts";
import { installFromPyPI } from "../support/packages.ts";

it("Zep's SDK works against the stand-in, and sends every route and field that the adapter does", async () => {
  const python = join(installFromPyPI("zep-cloud==4.0.1"), "python");
  const service = await startZep({ indexingMs: 30, pageSize: 1 });
  onTestFinished(service.close);
  await promisify(execFile)(python, [join(import.meta.dirname, "zep-calls.py"), service.url, API_KEY], { env: {} });
  const theirs = vocabularyOf(service.requests.splice(0));

  for (const search of ["edges", "episodes"]) {
    const settings = JSON.stringify({ adapters: { hosted: { use: "zep", options: { search } } } });
    const { code, output } = await createProject({ "memeval.yaml": settings }).run(
      ["--adapter", "hosted", "--scenarios", "builtin:contract"],
      { ZEP_API_KEY: API_KEY, ZEP_BASE_URL: `${service.url}/api/v4` },
    );
    expect(code, output).toBe(0);
  }
  expect(vocabularyOf(service.requests).filter((word) => !theirs.includes(word))).toEqual([]);
});
