import { fileURLToPath } from "node:url";
import { normalizePath, type Plugin } from "vite";

const pathOf = (relative: string): string => normalizePath(fileURLToPath(new URL(relative, import.meta.url)));
const SOURCE = pathOf("src/");
const WHOLE = pathOf("../../packages/messages/src/compiled/en.page.ts");

interface Compiler {
  readCatalogue: () => [key: string, text: string][];
  moduleOf: (messages: [key: string, text: string][]) => Promise<string>;
}

/**
 * Gives each of the page's modules the messages that it names, so that the join screen does not load every screen's text.
 * It can, because the checks require every key to be written out where it is used.
 */
export function textSplitting(): Plugin {
  return {
    name: "text-splitting",
    apply: "build",
    enforce: "post",
    transform(code, id) {
      if (!id.startsWith(SOURCE) || id.includes("?")) return null;
      const keys = new Set(Array.from(code.matchAll(/["'`](page\.[\w.]+)["'`]/g), ([, key]) => key));
      return keys.size === 0
        ? null
        : { code: `${code}\nimport "${WHOLE}?keys=${[...keys].join()}&lang.js";`, map: null };
    },
    // The catalogue's package says that importing it does nothing, which would let these imports be dropped.
    resolveId: {
      order: "pre",
      handler: (id) => (id.startsWith(`${WHOLE}?`) ? { id, moduleSideEffects: true } : null),
    },
    async load(id) {
      const [file, query] = id.split("?");
      if (file !== WHOLE) return null;
      if (!query) return "export const page = {};";
      // Imported by its address, because the page's type check does not read JavaScript.
      const compiler = (await import(
        new URL("../../scripts/workspace/messages.mjs", import.meta.url).href
      )) as Compiler;
      const keys = new URLSearchParams(query).get("keys")?.split(",") ?? [];
      const code = await compiler.moduleOf(compiler.readCatalogue().filter(([key]) => keys.includes(key)));
      return `import { pageText } from "../index.ts";\n${code.replace(/^export default/m, "pageText.learn(")});`;
    },
  };
}
