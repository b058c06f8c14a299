import { randomBytes, randomUUID } from "node:crypto";
import type { Scope } from "../adapters/contract.ts";

/** Maps a scenario's ids to ones that no other trial, run or real user has. */
export function createNamespace(idFormat: "text" | "uuid"): (scope: Scope) => Scope {
  const prefix = `mv${randomBytes(7).toString("hex")}`;
  const uuids = new Map<string, string>();
  const map = (kind: string, id: string): string => {
    // The id itself stays as written, so that a store which confuses `acme` with `acme-corp` still does.
    if (idFormat === "text") return prefix + id;
    const uuid = uuids.get(`${kind}:${id}`) ?? randomUUID();
    uuids.set(`${kind}:${id}`, uuid);
    return uuid;
  };
  return ({ userId, sessionId, agentId }) => ({
    userId: map("user", userId),
    ...(sessionId !== undefined && { sessionId: map("session", sessionId) }),
    ...(agentId !== undefined && { agentId: map("agent", agentId) }),
  });
}
