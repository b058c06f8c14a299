// A flag or an Action input is one text, into which people put what they would write in a file: `- a` lines,
// comments, or JSON from an expression.

function linesOf(typed: string): string[] {
  return typed.split(/[\r\n]+/).map((line) => line.replace(/^\s*-\s+|(^|\s)#(\s.*)?$/g, ""));
}

const unquoted = (item: string): string => item.trim().replace(/^(["'])(.*)\1$/, "$2");

/** Splits at line breaks and at commas, except those inside quotes or a glob's braces. */
export function splitList(typed: string): string[] {
  // A glob may be in brackets too, but then has no others inside and ends in an extension.
  const inner = /^\s*\[([^[\]]*)\]\s*$/.exec(typed)?.[1] ?? typed;
  return linesOf(inner)
    .flatMap((line) => line.match(/\s*"[^"]*"(?=\s*(,|$))|(\{[^{}]*\}|[^,])+/g) ?? [])
    .map(unquoted)
    .filter((item) => item !== "");
}

/** `name=amount` or `name: amount` pairs. A lone amount has the name `default`. */
export function pairsOf(input: unknown): [string, unknown][] {
  return [input].flat().flatMap((item): [string, unknown][] => {
    if (typeof item !== "string") return [["default", item]];
    // A decimal comma is left whole, for the reader of the amount to reject by name.
    const parts = linesOf(item.replace(/^\s*\{(.*)\}\s*$/s, "$1"))
      .flatMap((line) => line.split(/;|(?<!\d),|,(?!\d)|(?<=[\d%])\s+(?=[a-z])/i))
      .filter((part) => part.trim() !== "");
    return parts.map((part) => {
      const [, name, amount = ""] = /^([^=:]*)[=:](.*)$/.exec(part) ?? [];
      return name === undefined ? ["default", unquoted(part)] : [unquoted(name), unquoted(amount)];
    });
  });
}
