import { readFileSync } from "node:fs";
import { minifySync, transformWithOxc, type Plugin } from "vite";
import { inEachLanguage } from "./catalogues.ts";

const SOURCE = new URL("src/app/loader.ts", import.meta.url);
/** Vite wraps each `import()` in a call to this module, and passes it the files that the import needs. */
const PRELOAD_HELPER = "\0vite/preload-helper.js";
/** The tags by which Vite would load the entry, which a browser tries only once. */
const ENTRY_TAG =
  /\s*<(?:script type="module"|link) [^>]*(?:src|href)="(\.\/assets\/[^"]+)">(?:<\/script>)?/g;

/** Writes src/app/loader.ts into the HTML, and has it fetch the entry and all that any `import()` asks for. */
export function inlineLoader(): Plugin {
  return {
    name: "inline-loader",
    enforce: "pre",
    config: () => ({
      build: {
        // Vite lists nothing for an import that needs only its own file.
        modulePreload: {
          polyfill: false,
          resolveDependencies: (file, all) => (all.length > 0 ? all : [file]),
        },
      },
    }),
    load: (id) =>
      id === PRELOAD_HELPER
        ? "export const __vitePreload = (run, files = [], base) => loader.load(files, run, base);"
        : null,
    transformIndexHtml: {
      order: "post",
      async handler(html, { chunk }) {
        const files = [...html.matchAll(ENTRY_TAG)].map(([, file]) => file);
        // WebKit resolves an inline script's import against the address, and not against <base>.
        const entry = `import(new URL("${chunk?.fileName}", document.baseURI).href)`;
        const start = chunk ? `loader.load(${JSON.stringify(files)}, () => ${entry});` : "";
        const { code } = await transformWithOxc(readFileSync(SOURCE, "utf8") + start, "loader.ts");
        const texts = Object.entries(inEachLanguage("page.loading.late"));
        const data = Object.fromEntries(texts.map(([language, text]) => [`data-${language}`, text]));
        return {
          html: html.replace(ENTRY_TAG, ""),
          tags: [
            { tag: "p", attrs: { id: "loading", role: "status", dir: "auto", ...data }, injectTo: "body" },
            { tag: "script", children: minifySync("loader.js", code).code, injectTo: "body" },
          ],
        };
      },
    },
  };
}
