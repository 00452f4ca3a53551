import { defineConfig, mergeConfig } from "vitest/config";
import viteConfig from "./vite.config.js";

// Time limits only catch a hang: speed is the benchmark's business.
const limits = { testTimeout: 120_000, hookTimeout: 120_000 };

export default mergeConfig(
  viteConfig,
  defineConfig({
    test: {
      ...limits,
      projects: [
        { extends: true, test: { name: "lib", include: ["tests/lib/**/*.test.{js,ts}"] } },
        {
          extends: true,
          test: {
            name: "browser",
            include: ["tests/browser/**/*.test.{js,ts}"],
            fileParallelism: false,
            expect: { poll: { timeout: 30_000 } },
          },
        },
      ],
    },
  }),
);
