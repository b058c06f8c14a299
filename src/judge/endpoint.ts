import type { Service } from "../adapters/hosted/http.ts";

const OPENAI_URL = "https://api.openai.com/v1";

export interface Endpoint extends Service {
  hasKey: boolean;
}

/** Undefined when there is neither a key nor an address that could work without one. */
export function endpointOf(env: Record<string, string | undefined>): Endpoint | undefined {
  // GitHub passes a secret that is missing as an empty string.
  const read = (name: string): string | undefined => env[name]?.trim() || undefined;
  // Key and address are taken as a pair, so that one service's key never reaches the other.
  const prefix = read("JUDGE_API_KEY") || read("JUDGE_BASE_URL") ? "JUDGE" : "OPENAI";
  const key = read(`${prefix}_API_KEY`);
  const baseUrl = read(`${prefix}_BASE_URL`)?.replace(/\/+$/, "") ?? OPENAI_URL;
  if (key === undefined && baseUrl === OPENAI_URL) return undefined;
  const headers: Service["headers"] = key === undefined ? {} : { authorization: `Bearer ${key}` };
  return { name: "The endpoint", prefix, baseUrl, headers, hasKey: key !== undefined };
}
