import type { Plan } from "../plan/types.ts";

export type TokenCounter = (text: string) => number;

/** The encoder is quadratic in the length of an unbroken run of letters, so long texts are counted in pieces. */
const PIECES = /[\s\S]{1,2000}(?=\s|$)|[\s\S]{1,2000}/gu;

export async function loadTokenCounter(): Promise<TokenCounter> {
  const { countTokens } = await import("gpt-tokenizer/encoding/cl100k_base");
  // A memory may well contain "<|endoftext|>", which is just text here.
  const options = { disallowedSpecial: new Set<string>() };
  return (text) => (text.match(PIECES) ?? []).reduce((sum, piece) => sum + countTokens(piece, options), 0);
}

/** Loading the encoding takes longer than most runs, so only plans that ask about tokens get one. */
export async function tokenCounterFor({ scenario, checks }: Plan): Promise<TokenCounter | undefined> {
  const needed =
    scenario.dimensions.includes("latency_cost") ||
    scenario.budgets.context_tokens !== undefined ||
    checks.some(({ conditions }) => conditions.some(({ kind }) => kind === "tokens"));
  return needed ? loadTokenCounter() : undefined;
}
