import { t } from "@numberhall/messages";
import { flagOf, readConfig, SETTINGS, type Config } from "@numberhall/server";
import { Option, type Command } from "commander";
import { UserError } from "../terminal/errors.ts";

type Name = keyof typeof SETTINGS;

export const ALL_SETTINGS = Object.keys(SETTINGS) as Name[];
export const REDIS_SETTINGS: Name[] = ["redisUrl", "redisCluster", "redisPrefix"];
const STORE_SETTINGS: Name[] = ["dataDir", ...REDIS_SETTINGS];

function optionFor(name: Name): Option {
  const { variable, about, fallback } = SETTINGS[name];
  const isSwitch = typeof fallback === "boolean";
  const usual = isSwitch ? "" : String(fallback ?? "");
  const help = usual
    ? t("terminal.help.settingWithDefault", { about: t(about), variable, usual })
    : t("terminal.help.setting", { about: t(about), variable });
  return new Option(`${flagOf(variable)}${isSwitch ? "" : " <value>"}`, help);
}

/** A variable may be meant for another command, but a flag that changes nothing is a mistake. An empty one only unsets. */
export function refuseSettingFlags(command: Command, cause: string, names = STORE_SETTINGS): void {
  const given = names.find((name) => command.getOptionValue(optionFor(name).attributeName()));
  if (given)
    throw new UserError(t("terminal.usage.noEffect", { flag: flagOf(SETTINGS[given].variable), cause }));
}

/**
 * Adds a flag for each setting, and returns a function that reads them once the command runs.
 * `keepsPlayer` is for a command that needs the data folder whatever the store is.
 */
export function addSettingFlags(
  command: Command,
  { names = STORE_SETTINGS, keepsPlayer = false } = {},
): () => Config {
  const options = names.map((name) => ({ variable: SETTINGS[name].variable, option: optionFor(name) }));
  for (const { option } of options) command.addOption(option);
  return () => {
    const [env, flags]: [NodeJS.ProcessEnv, NodeJS.ProcessEnv] = [{}, {}];
    for (const { variable, option } of options) {
      // Only this command's variables are read, so that a PORT meant for something else cannot stop a backup.
      env[variable] = process.env[variable];
      const given = command.getOptionValue(option.attributeName()) as string | boolean | undefined;
      if (given !== undefined) flags[variable] = String(given);
    }
    const config = readConfig(env, flags);
    const refuse = (name: Name, cause: string): void => refuseSettingFlags(command, cause, [name]);
    if (config.redisUrl === undefined) refuse("redisPrefix", t("terminal.usage.because.noRedis"));
    else if (!keepsPlayer) refuse("dataDir", t("terminal.usage.because.redis"));
    if (config.metricsPort === undefined) refuse("metricsHost", t("terminal.usage.because.noMetrics"));
    return config;
  };
}

/** Gives the address of the server named by `--url`, or by an invite link, without the page's own route. */
export function siteOf(typed: string): string {
  const text = typed.trim();
  const full = text.includes("://") ? text : `http://${text}`;
  const url = URL.canParse(full) ? new URL(full) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new UserError(t("terminal.usage.badUrl", { given: JSON.stringify(typed) }));
  return url.origin + url.pathname.replace(/(\/(r|screen)\/[a-z]+|\/leaderboard)?\/*$/i, "");
}
