import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { message, t, type Key, type Message } from "@numberhall/messages";
import envPaths from "env-paths";
import proxyAddr from "proxy-addr";

/** Its message is one line that tells an operator what to change. */
export class StartupError extends Error {}

export interface Setting<T> {
  readonly variable: string;
  readonly about: Message;
  readonly fallback: T;
  /** Describes the valid values, for the reference. */
  readonly expected: Message;
  /** The error for a value that is not valid. It leaves out `given` if the value may hold a password. */
  readonly invalid: (input: { source: string; given: string }) => Message;
  /** Undefined for text that is not valid. */
  readonly read: (text: string) => T | undefined;
}

type Reader<T> = Pick<Setting<T>, "expected" | "invalid" | "read">;

function setting<T, Fallback extends T | undefined>(
  variable: string,
  fallback: Fallback,
  reader: Reader<T>,
  about: Extract<Key, `operator.config.about.${string}`>,
): Setting<T | Fallback> {
  return { variable, fallback, about: message(about), ...reader };
}

function whole(min: number, max: number): Reader<number> {
  return {
    expected: message("operator.config.expected.whole", { min, max }),
    invalid: (input) => message("operator.config.invalid.whole", { ...input, min, max }),
    read: (text) =>
      /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : undefined,
  };
}

function oneOf(values: string[]): Reader<string> {
  return {
    expected: message("operator.config.expected.oneOf", { values }),
    invalid: (input) => message("operator.config.invalid.oneOf", { ...input, values }),
    read: (text) => values.find((value) => value === text.toLowerCase()),
  };
}

function urlOf(text: string, protocols: string[]): URL | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url && protocols.includes(url.protocol) && url.hostname !== "" ? url : undefined;
}

function itemsOf(text: string): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}

const NONE: string[] = [];
const count = whole(1, 1_000_000_000);
const folder: Reader<string> = {
  expected: message("operator.config.expected.folder"),
  invalid: (input) => message("operator.config.invalid.folder", input),
  // These are what a shell would have taken off or expanded, and Compose or a service file passes on as typed.
  read: (text) => (/^(["'“~$]|%\w+%)|"$/.test(text) ? undefined : resolve(text)),
};
const host: Reader<string> = {
  expected: message("operator.config.expected.host"),
  invalid: (input) => message("operator.config.invalid.host", input),
  read: (text) => (/^[\w.:%-]+$/.test(text) ? text : undefined),
};
const flag: Reader<boolean> = {
  expected: message("operator.config.expected.flag"),
  invalid: (input) => message("operator.config.invalid.flag", input),
  read: (text) => (/^(true|1|yes)$/i.test(text) ? true : /^(false|0|no)$/i.test(text) ? false : undefined),
};
const publicUrl: Reader<string> = {
  expected: message("operator.config.expected.publicUrl"),
  invalid: ({ source }) => message("operator.config.invalid.publicUrl", { source }),
  read(text) {
    const url = urlOf(text, ["http:", "https:"]);
    return url && !url.search && !url.hash && !url.username
      ? url.origin + url.pathname.replace(/\/+$/, "")
      : undefined;
  },
};
const redisUrl: Reader<string> = {
  expected: message("operator.config.expected.redisUrl"),
  invalid: ({ source }) => message("operator.config.invalid.redisUrl", { source }),
  read(text) {
    const url = urlOf(text, ["redis:", "rediss:"]);
    return url &&
      /^(\/\d*)?$/.test(url.pathname) &&
      !url.search &&
      !url.hash &&
      !/%(?![\da-f]{2})/i.test(text)
      ? text
      : undefined;
  },
};
const prefix: Reader<string> = {
  expected: message("operator.config.expected.prefix"),
  invalid: (input) => message("operator.config.invalid.prefix", input),
  read: (text) => (/^[\w-]{1,64}$/.test(text) ? text : undefined),
};
const proxies: Reader<string[]> = {
  expected: message("operator.config.expected.proxies"),
  invalid: (input) => message("operator.config.invalid.proxies", input),
  read(text) {
    try {
      proxyAddr.compile(itemsOf(text));
      return /^\d+$/.test(text) ? undefined : itemsOf(text);
    } catch {
      return undefined;
    }
  },
};
const origins: Reader<string[]> = {
  expected: message("operator.config.expected.origins"),
  invalid: (input) => message("operator.config.invalid.origins", input),
  read(text) {
    const read = itemsOf(text).flatMap((item) => urlOf(item, ["http:", "https:"])?.origin ?? []);
    return read.length === itemsOf(text).length && !text.includes(";") ? read : undefined;
  },
};
const timeZone: Reader<string> = {
  expected: message("operator.config.expected.timeZone"),
  invalid: (input) => message("operator.config.invalid.timeZone", input),
  read(text) {
    try {
      const { timeZone: name } = new Intl.DateTimeFormat("en", { timeZone: text }).resolvedOptions();
      // Intl takes BST for Bangladesh and EST for Panama. Etc/GMT+5 is an offset, and one to the west.
      return /^utc$|\//i.test(text) && !/^(Etc|SystemV)\//.test(name) ? name : undefined;
    } catch {
      return undefined;
    }
  },
};
const ADMIN_TOKEN_LENGTH = 24;
const adminToken: Reader<string> = {
  expected: message("operator.config.expected.adminToken", { min: ADMIN_TOKEN_LENGTH }),
  invalid: ({ source }) => message("operator.config.invalid.adminToken", { source, min: ADMIN_TOKEN_LENGTH }),
  read: (text) => (text.length >= ADMIN_TOKEN_LENGTH && /^[!-~]+$/.test(text) ? text : undefined),
};

export const SETTINGS = {
  port: setting("PORT", 3000, whole(0, 65_535), "operator.config.about.port"),
  host: setting("HOST", undefined, host, "operator.config.about.host"),
  publicUrl: setting("PUBLIC_URL", undefined, publicUrl, "operator.config.about.publicUrl"),
  dataDir: setting(
    "DATA_DIR",
    envPaths("numberhall", { suffix: "" }).data,
    folder,
    "operator.config.about.dataDir",
  ),
  redisUrl: setting("REDIS_URL", undefined, redisUrl, "operator.config.about.redisUrl"),
  redisCluster: setting("REDIS_CLUSTER", false, flag, "operator.config.about.redisCluster"),
  redisPrefix: setting("REDIS_PREFIX", "numberhall", prefix, "operator.config.about.redisPrefix"),
  trustProxy: setting("TRUST_PROXY", NONE, proxies, "operator.config.about.trustProxy"),
  allowedOrigins: setting("ALLOWED_ORIGINS", NONE, origins, "operator.config.about.allowedOrigins"),
  frameAncestors: setting("FRAME_ANCESTORS", NONE, origins, "operator.config.about.frameAncestors"),
  adminToken: setting("ADMIN_TOKEN", undefined, adminToken, "operator.config.about.adminToken"),
  timeZone: setting("TIME_ZONE", undefined, timeZone, "operator.config.about.timeZone"),
  maxConnections: setting("MAX_CONNECTIONS", 20_000, count, "operator.config.about.maxConnections"),
  maxRooms: setting("MAX_ROOMS", 100_000, count, "operator.config.about.maxRooms"),
  addressConnections: setting(
    "ADDRESS_CONNECTIONS",
    2_000,
    count,
    "operator.config.about.addressConnections",
  ),
  addressRooms: setting("ADDRESS_ROOMS_PER_MINUTE", 300, count, "operator.config.about.addressRooms"),
  addressMisses: setting(
    "ADDRESS_UNKNOWN_CODES_PER_MINUTE",
    300,
    count,
    "operator.config.about.addressMisses",
  ),
  metricsPort: setting("METRICS_PORT", undefined, whole(0, 65_535), "operator.config.about.metricsPort"),
  metricsHost: setting("METRICS_HOST", "127.0.0.1", host, "operator.config.about.metricsHost"),
  logLevel: setting(
    "LOG_LEVEL",
    "info",
    oneOf(["debug", "info", "warn", "error", "silent"]),
    "operator.config.about.logLevel",
  ),
  webDir: setting(
    "WEB_DIR",
    fileURLToPath(new URL("web", import.meta.url)),
    folder,
    "operator.config.about.webDir",
  ),
};

export type Config = { readonly [Name in keyof typeof SETTINGS]: (typeof SETTINGS)[Name]["fallback"] };

/** REDIS_URL is --redis-url on the command line. */
export function flagOf(variable: string): string {
  return `--${variable.toLowerCase().replaceAll("_", "-")}`;
}

/** Hides the password when an error quotes a Redis address that was typed in the wrong place. */
export function withoutPasswords(text: string): string {
  return text.replace(/\/\/.*@/g, "//***@");
}

function valueOf(
  { variable, fallback, invalid, read }: Setting<unknown>,
  env: NodeJS.ProcessEnv,
  flags: NodeJS.ProcessEnv,
): unknown {
  const [source, given] = variable in flags ? [flagOf(variable), flags[variable]] : [variable, env[variable]];
  const text = given?.trim();
  if (!text) return fallback;
  const value = read(text);
  if (value !== undefined) return value;
  throw new StartupError(t(invalid({ source, given: JSON.stringify(withoutPasswords(text)) })));
}

/** A variable that is empty counts as unset. `flags` are keyed by variable name, and override `env`. */
export function readConfig(env: NodeJS.ProcessEnv, flags: NodeJS.ProcessEnv = {}): Config {
  const config = Object.fromEntries(
    Object.entries(SETTINGS).map(([name, setting]) => [name, valueOf(setting, env, flags)]),
  ) as Config;
  if (config.redisCluster && !config.redisUrl) throw new StartupError(t("operator.config.clusterNeedsUrl"));
  if (config.metricsPort && config.metricsPort === config.port)
    throw new StartupError(t("operator.config.metricsOnGamePort"));
  return config;
}
