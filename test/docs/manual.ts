import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";

export const read = (path) => readFileSync(path, "utf8");

export const PAGES = globSync(["*.md", "docs/**/*.md"]).sort();

/** Every fenced block of the manual. */
export const BLOCKS = PAGES.flatMap((page) => {
  const content = read(page);
  return [...content.matchAll(/^( *)```(\w*).*\n([\s\S]*?)^\1```/gm)].map(
    ({ 1: indent, 2: language, 3: text, index }) => ({
      page,
      language,
      where: `${page}:${content.slice(0, index).split("\n").length}`,
      text: text.replace(new RegExp(`^${indent}`, "gm"), ""),
    }),
  );
});

export const blocksOf = (page, language) =>
  BLOCKS.filter((block) => block.page === page && block.language === language).map(({ text }) => text);

export const isWorkflow = ({ language, text }) => language === "yaml" && /^jobs:/m.test(text);
