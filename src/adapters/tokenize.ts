import { stemmer } from "stemmer";

const ASCII = /^\p{ASCII}*$/u;
const ASCII_WORD = /[a-z0-9]+/g;
const WORD = /[\p{L}\p{N}\p{M}]+|\p{Extended_Pictographic}/gu;
const COMPOUND = /(?<![a-z0-9])[a-z0-9]+(?:[-_./:@][a-z0-9]+)+/g;
/** Far quicker than `COMPOUND` at finding that there is none. */
const JOINED = /[-_./:@][a-z0-9]/;
const POSSESSIVE = /['’]s\b/g;
const CJK = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}]+/gu;
const UNSPACED =
  /([\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+)/u;

/** Stemming is most of the cost of a write, and words repeat. */
const stems = new Map<string, string>();
const MAX_STEMS = 100_000;

let segmenter: Intl.Segmenter | undefined;

/** The search terms of a text in any script, ignoring case, Unicode normal form and English word endings. */
export function tokenize(text: string): string[] {
  const ascii = ASCII.test(text);
  // Going through upper case also folds ß to ss, which lower-casing alone does not.
  const folded = (ascii ? text : text.normalize("NFKC").toUpperCase()).toLowerCase().replace(POSSESSIVE, "");
  const words = ascii ? (folded.match(ASCII_WORD) ?? []) : wordsInAnyScript(folded);
  // A code such as AB-1234 is also kept whole, so that it outranks texts that only share its parts.
  return words.map(stem).concat(JOINED.test(folded) ? (folded.match(COMPOUND) ?? []) : []);
}

function stem(word: string): string {
  let stemmed = stems.get(word);
  if (stemmed === undefined) {
    stemmed = /^[a-z]+$/.test(word) ? stemmer(word) : word;
    if (stems.size >= MAX_STEMS) stems.clear();
    stems.set(word, stemmed);
  }
  return stemmed;
}

function wordsInAnyScript(text: string): string[] {
  const spaced = text.match(WORD) ?? [];
  if (!UNSPACED.test(text)) return spaced;
  const runs = spaced.flatMap((word) => word.split(UNSPACED)).filter(Boolean);
  // The segmenter is slow, so it only sees the scripts that are written without spaces.
  const words = runs.flatMap((run) => (UNSPACED.test(run) ? segment(run) : run));
  return [...words, ...(text.match(CJK) ?? []).flatMap(characterPairs)];
}

function segment(run: string): string[] {
  segmenter ??= new Intl.Segmenter("en", { granularity: "word" });
  return Array.from(segmenter.segment(run), (part) => part.segment);
}

/** The segmenter cuts a name differently in different sentences, and leaves Korean particles on. Pairs match anyway. */
function characterPairs(run: string): string[] {
  const characters = [...run];
  return characters.slice(1).map((character, index) => `${characters[index]}${character}`);
}
