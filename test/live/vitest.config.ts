import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/live/**/*.test.ts"],
    globalSetup: "test/support/build-package.ts",
    testTimeout: 300_000,
    // Hooks download programs on a new machine.
    hookTimeout: 900_000,
    // Two files may need the same program, and must not install it at the same time.
    fileParallelism: false,
    // Names every test, so that a skipped one is seen.
    reporters: "verbose",
  },
});
