// src/adapters/child/lines.ts
var NEWLINE = 10;
function readLines(stream, maxBytes, onLine) {
  let parts = [];
  let size = 0;
  let dropping = false;
  function flush(cut) {
    const line = Buffer.concat(parts, Math.min(size, maxBytes)).toString("utf8");
    parts = [];
    size = 0;
    onLine(line.endsWith("\r") ? line.slice(0, -1) : line, cut);
  }
  function append(part) {
    if (dropping) return;
    parts.push(part);
    size += part.length;
    dropping = size > maxBytes;
    if (dropping) flush(true);
  }
  stream.on("data", (chunk) => {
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

export {
  readLines
};
