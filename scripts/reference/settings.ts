import { createProgram } from "../../apps/cli/src/program.ts";
import { SETTINGS, type Setting } from "../../apps/server/src/config.ts";
import { metricsServed } from "../../apps/server/src/startup/metrics.ts";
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

type Command = ReturnType<typeof createProgram>;

/** A flag that stands for a setting is in the table of settings. */
function commandSections(command: Command, path: string): string[] {
  const variables = Object.values(SETTINGS).map(({ variable }) => variable);
  const flags = command.options.filter(
    ({ long = "" }) => !variables.includes(long.slice(2).replaceAll("-", "_").toUpperCase()),
  );
  const helper = command.createHelp();
  const name = `${path} ${command.name()}`;
  const lines = [
    ...command.registeredArguments.map((each) => [each.name(), helper.argumentDescription(each)]),
    ...flags.map((each) => [each.flags, helper.optionDescription(each)]),
  ];
  return [
    `### ${code(name)}`,
    command.description(),
    lines.map(([given = "", about]) => `- ${code(given)}: ${about}`).join("\n"),
    ...command.commands.flatMap((inner) => commandSections(inner, name)),
  ];
}

export function settingsReference(): string {
  return [
    "## Settings",
    markdownTable(["Variable", "Default", "Meaning", "Value"], Object.values(SETTINGS).map(rowOf)),
    "## Commands",
    ...createProgram().commands.flatMap((command) => commandSections(command, "numberhall")),
    "## Metrics",
    markdownTable(
      ["Metric", "Type", "Meaning"],
      metricsServed().map(([name, ...rest]) => [code(name), ...rest]),
    ),
  ].join("\n\n");
}
