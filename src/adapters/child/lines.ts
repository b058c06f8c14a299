import type { Readable } from "node:stream";

const NEWLINE = 0x0a;

/**
 * Calls `onLine` for each line, the last one even without a newline. A line over `maxBytes` is passed on cut short as
 * soon as it gets there, and the rest of it is dropped, so a runaway writer cannot fill our memory.
 */
export function readLines(stream: Readable, maxBytes: number, onLine: (line: string, cut: boolean) => void): void {
  let parts: Buffer[] = [];
  let size = 0;
  let dropping = false;

  function flush(cut: boolean): void {
    const line = Buffer.concat(parts, Math.min(size, maxBytes)).toString("utf8");
    parts = [];
    size = 0;
    onLine(line.endsWith("\r") ? line.slice(0, -1) : line, cut);
  }

  function append(part: Buffer): void {
    if (dropping) return;
    parts.push(part);
    size += part.length;
    dropping = size > maxBytes;
    if (dropping) flush(true);
  }

  stream.on("data", (chunk: Buffer) => {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      append(chunk.subarray(start, end));
      if (!dropping) flush(false);
      dropping = false;
      start = end + 1;
    }
    append(chunk.subarray(start));
  });
  stream.on("end", () => {
    if (size > 0) flush(false);
  });
}
