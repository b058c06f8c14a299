import type { Progress } from "../gate/request.ts";
import { plainText } from "../report/escape.ts";
import { shorten } from "../text.ts";
import { isTerminal, type Shell } from "./shell.ts";

const ERASE_LINE = "\r\u001b[2K";

/** Standard error during a run: messages, with a line of progress under them where there is a terminal. */
export function createStatusLine({ stderr, env }: Pick<Shell, "stderr" | "env">) {
  let current = "";
  const draw = (next: string, above = "") => {
    const text = `${current && ERASE_LINE}${above}${next}`;
    if (text) stderr.write(text);
    current = next;
  };
  return {
    progress({ adapter, done, total, scenario }: Progress): void {
      if (!isTerminal(stderr, env)) return;
      const text = plainText(`${done}/${total} ${adapter}: ${scenario}`);
      // A line that wraps cannot be erased, and outside Latin-1 a character may take two columns.
      const room = ((stderr.columns || 80) - 1) / (/[\u0100-\uffff]/.test(text) ? 2 : 1);
      draw(shorten(text, Math.floor(room)));
    },
    print: (line: string) => draw(current, `${plainText(line)}\n`),
    clear: () => draw(""),
  };
}
