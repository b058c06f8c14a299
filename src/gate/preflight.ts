import type { AdapterChoice, AdapterInfo } from "../adapters/backend.ts";
import type { GateRequest } from "./request.ts";

/** Why a loaded adapter must not be run, if it must not. */
export function whyNotRun(
  name: string,
  choice: AdapterChoice,
  info: AdapterInfo,
  request: GateRequest,
): { error?: string; skipped?: string } {
  const missing = info.requiredEnv.filter((variable) => !request.env[variable]).join(" and ");
  if (missing !== "") {
    return request.secretsWithheld
      ? { skipped: `not measured: ${name} needs ${missing}, and this pull request gets no secrets` }
      : { error: `${name} needs ${missing}, which is not set. Pass it in the environment.` };
  }
  if (info.capabilities.users) return {};
  if (!choice.disposable && !info.throwaway) {
    const advice = 'If the store holds nothing of value, set "disposable: true" on this adapter in memeval.yaml.';
    return {
      error: `${name} cannot keep users apart, so a run would mix with what its store holds and then wipe it. ${advice}`,
    };
  }
  const canClear = info.methods.includes("reset") || info.methods.includes("delete");
  return canClear
    ? {}
    : { error: `${name} cannot keep users apart, so it needs a reset method to keep scenarios apart.` };
}
