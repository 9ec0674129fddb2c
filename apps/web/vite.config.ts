import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig, type Plugin } from "vite";
import { artModule } from "./art-module.ts";
import { catalogues, isFirstText } from "./catalogues.ts";
import { inlineLoader } from "./inline-loader.ts";
import { scriptBudget } from "./script-budget.ts";

const backend = process.env.NUMBERHALL_BACKEND ?? "http://127.0.0.1:3000";

/** The bundler adds a few helpers of its own, as modules that have no file. */
function fileOf(moduleId: string): string {
  const vite = createRequire(import.meta.url).resolve("vite");
  if (moduleId.startsWith("\0vite/")) return vite;
  if (moduleId.startsWith("\0rolldown/")) return createRequire(vite).resolve("rolldown");
  return moduleId.replace(/^\0|\?.*/g, "");
}

/** Vite's own `build.license` looks at no assets or helpers, and lets a package without a licence text pass. */
function licenceNotices(): Plugin {
  return {
    name: "licence-notices",
    async generateBundle(_options, bundle) {
      // Imported by its address, because the page's type check does not read JavaScript.
      const script = new URL("../../scripts/workspace/notices.mjs", import.meta.url);
      const { noticesFor } = (await import(script.href)) as {
        noticesFor: (subject: string, files: string[]) => string;
      };
      const files = Object.values(bundle).flatMap((output) =>
        output.type === "chunk"
          ? output.moduleIds.filter((id) => !id.startsWith("virtual:")).map(fileOf)
          : output.originalFileNames.map((name) => resolve(this.environment.config.root, name)),
      );
      this.emitFile({
        type: "asset",
        fileName: "licenses.txt",
        source: noticesFor("Numberhall's page", files),
      });
    },
  };
}

/** Compressing these for each pupil of a school would cost the server more than signing them all in. */
function gzippedCopies(): Plugin {
  return {
    name: "gzipped-copies",
    writeBundle({ dir = "" }, bundle) {
      for (const file of Object.keys(bundle).filter((name) => /\.(js|css)$/.test(name)))
        writeFileSync(resolve(dir, `${file}.gz`), gzipSync(readFileSync(resolve(dir, file)), { level: 9 }));
    },
  };
}

export default defineConfig({
  base: "./",
  plugins: [
    svelte(),
    catalogues(),
    artModule(),
    inlineLoader(),
    scriptBudget(80_000, isFirstText),
    licenceNotices(),
    gzippedCopies(),
  ],
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    target: ["safari15.4", "ios15.4", "chrome100", "firefox140"],
    // The content security policy refuses fonts in data: addresses.
    assetsInlineLimit: 0,
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: "index", tags: ["$initial"] },
            // Each would otherwise be a script and a style sheet of its own.
            // The table picker stays out, since it would bring its parsers to every phone.
            {
              name: "shared",
              test: /src[\\/](ui|components)[\\/](?!table[\\/]).*\.svelte(\.ts)?($|\?)/,
              minShareCount: 2,
            },
            // These load together, with all that they import. Split by who shares what, a lobby would need eighty files.
            { name: "room", test: /[\\/](RoomView\.svelte|games[\\/]\w+[\\/]play\.ts)$/ },
            { name: "review", test: /[\\/]review[\\/]review\.ts$/ },
            { name: "big-screen", test: /[\\/]BigScreen\.svelte$/ },
          ],
        },
      },
    },
  },
  server: { proxy: { "/socket.io": { target: backend, ws: true }, "/api": { target: backend } } },
});
