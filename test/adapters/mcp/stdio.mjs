import { existsSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { createNotes } from "./notes.mjs";

const { answer } = createNotes();
console.error("notes is listening");
writeFileSync("server-env.json", JSON.stringify(process.env));

for await (const line of createInterface({ input: process.stdin })) {
  if (process.env.CRASH_ONCE && line.includes('"find_notes"') && !existsSync("crashed")) {
    writeFileSync("crashed", "");
    process.exit(1);
  }
  const response = answer(JSON.parse(line));
  if (response) console.log(JSON.stringify(response));
}
