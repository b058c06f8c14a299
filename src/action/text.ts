import { createHash } from "node:crypto";

/** A readable stand-in for `text` that is safe in a file name, a cache key or an HTML comment. Not unique. */
export function slug(text: string): string {
  const words = text.match(/\w+/g) ?? [];
  return words.join("-").slice(0, 60) || "_";
}

export function digest(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 24);
}

/** Cuts `text` to `maxBytes` of UTF-8, between characters. */
export function fitBytes(text: string, maxBytes: number): string {
  if (Buffer.byteLength(text) <= maxBytes) return text;
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(maxBytes - Buffer.byteLength("…")));
  return `${text.slice(0, read)}…`;
}
