import { defineConfig } from "@playwright/test";
import { LAUNCH_OPTIONS } from "./testing/browser.ts";
import type { StoreOption } from "./testing/fixtures.ts";

export default defineConfig<object, StoreOption>({
  testMatch: "*.spec.ts",
  // With two, a quarter of two cores is idle while tests wait for clocks and reveals.
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: { launchOptions: LAUNCH_OPTIONS, viewport: { width: 360, height: 740 }, actionTimeout: 15_000 },
  projects: [
    { name: "sqlite", use: { store: "sqlite" }, grepInvert: /@redis|@engines/ },
    { name: "redis", use: { store: "redis" }, grep: /@redis/ },
    { name: "firefox", grep: /@engines/ },
    { name: "webkit", grep: /@engines/ },
  ],
});
