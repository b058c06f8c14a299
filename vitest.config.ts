import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    exclude: ["test/live/**", "**/node_modules/**"],
    globalSetup: "test/support/build-package.ts",
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // The default leaves one core idle, which halves a two-core runner.
    maxWorkers: "100%",
  },
});
