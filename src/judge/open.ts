import type { GateRequest } from "../gate/request.ts";
import type { Judge } from "./judge.ts";

export async function openJudge(
  _request: Pick<GateRequest, "env" | "settings" | "secretsWithheld">,
): Promise<Judge | undefined> {
  return undefined;
}
