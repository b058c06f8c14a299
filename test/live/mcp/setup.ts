import { join } from "node:path";
import { installFromNpm } from "../support/packages.ts";

/** The folder whose node_modules holds the reference server. */
export const installReferenceServer = () => installFromNpm("@modelcontextprotocol/server-memory@2026.8.31");

/** The reference server's entry under `adapters` in memeval.yaml. It needs no environment and no clean-up. */
export function setUpMcpReference() {
  const server = join(installReferenceServer(), "node_modules/@modelcontextprotocol/server-memory/dist/index.js");
  return { use: "mcp", options: { preset: "reference", command: [process.execPath, server] } };
}
