import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { scriptBudget } from "./script-budget.ts";

const backend = process.env.NUMBERHALL_BACKEND ?? "http://127.0.0.1:3000";

export default defineConfig({
  base: "./",
  plugins: [svelte(), scriptBudget(80_000)],
  // The content security policy refuses fonts in data: addresses.
  build: { outDir: "../../dist/web", emptyOutDir: true, assetsInlineLimit: 0 },
  server: { proxy: { "/socket.io": { target: backend, ws: true }, "/api": { target: backend } } },
});
