import { defineConfig } from "@playwright/test";
import shared from "../../playwright.config.js";

export default defineConfig({
  ...shared,
  testDir: ".",
  outputDir: "../../test-results/hosts",
  // Installing from git compiles the core, which takes longest, so it starts first.
  projects: [
    { name: "git", testMatch: "git.spec.js", timeout: 900_000 },
    { name: "hosts", testIgnore: "git.spec.js" },
  ],
});
