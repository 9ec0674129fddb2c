import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { normalizePath, type Plugin, type Rolldown } from "vite";

const pathOf = (relative: string): string => normalizePath(fileURLToPath(new URL(relative, import.meta.url)));
const SOURCE = pathOf("src/");
const COMPILED = pathOf("../../packages/messages/src/compiled/");
const INDEX = "virtual:catalogues";

type Messages = [key: string, text: string][];

// Imported by their addresses, because the page's type check does not read JavaScript.
const script = (name: string): string => new URL(`../../scripts/workspace/${name}.mjs`, import.meta.url).href;
const { moduleOf } = (await import(script("messages"))) as {
  moduleOf: (messages: Messages, language: string) => Promise<string>;
};
const { languages, pageMessages } = (await import(script("translations"))) as {
  languages: () => string[];
  pageMessages: (language: string) => Messages;
};

const textOf = (language: string, key: string): string | undefined =>
  new Map(pageMessages(language)).get(key);

/** A message without parameters, for what is shown before any catalogue has loaded. */
export function inEachLanguage(key: string): Record<string, string | undefined> {
  return Object.fromEntries(languages().map((code) => [code, textOf(code, key)]));
}

/** Whether a module holds one language's text for the first screen. */
export function isFirstText(id: string): boolean {
  return id.startsWith(COMPILED) && id.endsWith(".first.js");
}

/** The keys that the entry's own modules name. The checks require every key to be written out where it is used. */
async function keysAtStart(context: Rolldown.PluginContext): Promise<Set<string>> {
  const [modules, keys] = [new Set([`${SOURCE}main.ts`]), new Set<string>()];
  for (const id of modules) {
    const { code, importedIds } = await context.load({ id, resolveDependencies: true });
    for (const [, key = ""] of code?.matchAll(/["'`]((?:page|rules)\.[\w.]+)["'`]/g) ?? []) keys.add(key);
    for (const imported of importedIds) if (imported.startsWith(SOURCE)) modules.add(imported);
  }
  return keys;
}

/** The server may refuse any request for any reason, but a game or a number is refused only in a room, which has the rest. */
function isEarlyRefusal(key: string): boolean {
  const [section, subject = ""] = key.split(".");
  return section === "error" && subject !== "number" && !existsSync(`${SOURCE}games/${subject}`);
}

function indexModule(): string {
  const entries = languages().map((code) => {
    const part = (name: string): string => `${name}: () => import("${COMPILED}${code}.${name}.js")`;
    const name = JSON.stringify(textOf(code, "page.language.name"));
    return `"${code}": { name: ${name}, ${part("first")}, ${part("rest")} }`;
  });
  return `export default { ${entries.join(", ")} };`;
}

/** Few pages show these sections, so each is fetched when one of its messages is first shown. */
const LATE = ["prompt", "lesson"];

/** Compiles each language into modules: the text of the first screen, each late section, and the rest. */
export function catalogues(): Plugin {
  let atStart: Promise<Set<string>> | undefined;
  return {
    name: "catalogues",
    enforce: "pre",
    resolveId: (id) => (id === INDEX || (id.startsWith(COMPILED) && id.endsWith(".js")) ? id : null),
    async load(id) {
      if (id === INDEX) return indexModule();
      if (!id.startsWith(COMPILED)) return null;
      const [language = "", part = "", type] = id.slice(COMPILED.length).split(".");
      // English is fetched like any other language, so the copy that the server uses is left out.
      if (type === "ts") return `export const ${part} = {};`;
      if (type !== "js") return null;
      const named = this.environment.mode === "build" ? await (atStart ??= keysAtStart(this)) : null;
      const isFirst = (key: string): boolean => !named || isEarlyRefusal(key) || named.has(key);
      const partOf = (key: string): string =>
        LATE.find((section) => key.startsWith(`${section}.`)) ?? (isFirst(key) ? "first" : "rest");
      const messages = await moduleOf(
        pageMessages(language).filter(([key]) => partOf(key) === part),
        language,
      );
      // The join screen would be heavier if the index named every language's late sections.
      const late = LATE.map((name) => `${name}: () => import("${COMPILED}${language}.${name}.js")`);
      return part === "rest" ? `export const late = { ${late.join(", ")} };\n${messages}` : messages;
    },
    generateBundle() {
      const source = JSON.stringify(inEachLanguage("page.site.tooOld"));
      this.emitFile({ type: "asset", fileName: "too-old.json", source });
    },
  };
}
