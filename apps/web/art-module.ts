import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";
import { ART_NAMES } from "./src/ui/art.ts";

const SET = fileURLToPath(import.meta.resolve("@iconify-json/fluent-emoji-flat/icons.json"));
/** The id names a file in the set's package, so that the licence notices credit it. */
const ID = `\0${SET}?art.js`;

interface IconSet {
  width: number;
  height: number;
  icons: Partial<Record<string, { body: string }>>;
}

/** Makes `virtual:art`, which holds only the pictures that the page names, as one file for the loader to fetch. */
export function artModule(): Plugin {
  return {
    name: "art",
    enforce: "pre",
    resolveId: (id) => (id === "virtual:art" ? ID : null),
    load(id) {
      if (id !== ID) return null;
      const { width, height, icons } = JSON.parse(readFileSync(SET, "utf8")) as IconSet;
      const svgOf = (name: string): string => {
        const { body } = icons[name] ?? this.error(`Fluent Emoji has no picture named ${name}.`);
        return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${body}</svg>`;
      };
      return `export default ${JSON.stringify(Object.fromEntries(ART_NAMES.map((name) => [name, svgOf(name)])))};`;
    },
  };
}
