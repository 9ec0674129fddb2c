import { SETTINGS, type Setting } from "../../apps/server/src/config.ts";
import { t } from "../../packages/messages/src/index.ts";
import { code, markdownTable } from "./markdown.ts";

/** These defaults differ from machine to machine, so the reference describes them in words. */
const FOLDERS: Partial<Record<string, string>> = {
  DATA_DIR: "the user's data folder",
  WEB_DIR: "the one in the package",
};

function rowOf({
  variable,
  fallback,
  about,
  expected,
}: Setting<string | number | boolean | string[] | undefined>): string[] {
  const usual = String(fallback ?? "");
  const value = t(expected).replace(/\w+:\/\/[^\s)]*/g, code);
  return [code(variable), FOLDERS[variable] ?? (usual ? code(usual) : "unset"), t(about), value];
}

export function settingsReference(): string {
  return markdownTable(["Variable", "Default", "Meaning", "Value"], Object.values(SETTINGS).map(rowOf));
}
