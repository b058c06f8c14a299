export * from "./events.ts";
export { createRunner } from "./runner.ts";
export { DEFAULT_PERMISSIONS, startGitHub } from "./server.ts";
