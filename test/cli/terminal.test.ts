import { expect, test } from "vitest";
import { consoleOptions } from "../../src/cli/shell.ts";
import { createStatusLine } from "../../src/cli/status-line.ts";

test.each([
  [true, {}, { color: true, width: 60 }],
  [true, { NO_COLOR: "1" }, { color: false, width: 60 }],
  [true, { TERM: "dumb" }, { color: false, width: 60 }],
  [false, {}, { color: false, width: Number.POSITIVE_INFINITY }],
  [false, { FORCE_COLOR: "1" }, { color: true, width: Number.POSITIVE_INFINITY }],
])("terminal %j with %j gives %j", (isTTY, env, expected) => {
  expect(consoleOptions({ stdout: { isTTY, columns: 60 }, env })).toEqual(expected);
});

function writtenDuringRun(isTTY) {
  const written = [];
  const status = createStatusLine({ stderr: { isTTY, columns: 16, write: (text) => written.push(text) }, env: {} });
  status.progress({ adapter: "db", done: 1, total: 9, scenario: "a long name" });
  status.print("hello");
  status.clear();
  return written;
}

test("the progress line fits, stays under what is printed, and is erased at the end", () => {
  expect(writtenDuringRun(true)).toEqual(["1/9 db: a long…", "\r\u001b[2Khello\n1/9 db: a long…", "\r\u001b[2K"]);
});

test("a log gets no progress line", () => {
  expect(writtenDuringRun(false)).toEqual(["hello\n"]);
});

test.each([
  [true, [`[${"-".repeat(30)}] 0% of 3.0 MB`, `\r\u001b[2K[${"#".repeat(15)}${"-".repeat(15)}] 50% of 3.0 MB`]],
  [false, []],
])("a download is announced once, and on terminal %j its bar is redrawn only when it moves", (isTTY, bars) => {
  const written = [];
  const status = createStatusLine({ stderr: { isTTY, write: (text) => written.push(text) }, env: {} });
  for (const bytes of [0, 10, 1_500_000]) status.download({ name: "locomo", bytes, total: 3_000_000 });
  expect(written).toEqual(["Downloading locomo (3.0 MB)\n", ...bars]);
});
