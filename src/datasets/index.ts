import type { GateRequest } from "../gate/request.ts";
import type { Suite } from "../scenario/suite.ts";

export function loadDataset(
  _request: Pick<GateRequest, "cwd" | "env" | "settings" | "signal" | "secretsWithheld" | "onDownload">,
): Promise<Suite> {
  throw new Error("not written yet");
}
