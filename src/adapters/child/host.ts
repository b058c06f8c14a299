import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { Worker } from "node:worker_threads";
import { explain } from "./explain.ts";
import { caughtImportErrors } from "./import-natively.ts";
import { readLines } from "./lines.ts";
import { REPLY_FD, REQUEST_FD } from "./protocol.ts";
import { createServer } from "./server.ts";

// The entry point of the child process that runs a user's JS or TS adapter.

let exiting = false;

/** Exits whatever timers the adapter has left, once its last prints are out. */
function exit(code: number, lastWords = ""): void {
  if (exiting) return;
  exiting = true;
  process.stdout.write("", () => process.stderr.write(lastWords, () => process.exit(code)));
  setTimeout(() => process.exit(code), 500);
}

/** An endless loop never sees the requests end, so another thread looks out for the parent's death. */
function watchParent(): void {
  const code = `setInterval(() => {
    try { process.kill(${process.ppid}, 0); } catch { process.kill(process.pid, "SIGKILL"); }
    if (process.ppid !== ${process.ppid}) process.kill(process.pid, "SIGKILL");
  }, 500);`;
  // The user's preloads (NODE_OPTIONS) must not run a second time.
  new Worker(code, { eval: true, env: {}, execArgv: [] }).unref();
}

process.on("uncaughtException", (error, origin) => {
  if (caughtImportErrors.has(error)) return;
  // An adapter with a handler of its own has chosen to carry on.
  if (process.listenerCount("uncaughtException") > 1) return;
  exit(1, `${origin === "unhandledRejection" ? "Unhandled rejection" : "Uncaught exception"}: ${explain(error)}\n`);
});

// Written synchronously, so that a finished call is not lost when the next one blocks or exits.
const handle = createServer((line) => {
  if (!exiting) writeFileSync(REPLY_FD, line);
});
const requests = new Socket({ fd: REQUEST_FD, readable: true, writable: false });
// A turn of the event loop for each request, or one call's time would include the others that arrived with it.
readLines(requests, Number.POSITIVE_INFINITY, (line) => setImmediate(handle, JSON.parse(line)));
requests.on("close", () => exit(0));
watchParent();
