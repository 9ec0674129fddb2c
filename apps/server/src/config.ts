import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { listed } from "@numberhall/rules";
import envPaths from "env-paths";
import proxyAddr from "proxy-addr";

/** Its message is one line that tells an operator what to change. */
export class StartupError extends Error {}

export interface Setting<T> {
  readonly variable: string;
  readonly about: string;
  readonly fallback: T;
  readonly expected: string;
  /** Undefined for text that is not valid. */
  readonly read: (text: string) => T | undefined;
  /** The text may hold a password, so no message may repeat it. */
  readonly secret?: boolean;
}

type Reader<T> = Pick<Setting<T>, "expected" | "read" | "secret">;

function setting<T, Fallback extends T | undefined>(
  variable: string,
  fallback: Fallback,
  reader: Reader<T>,
  about: string,
): Setting<T | Fallback> {
  return { variable, fallback, about, ...reader };
}

function whole(min: number, max: number): Reader<number> {
  return {
    expected: `a whole number from ${min} to ${max}`,
    read: (text) =>
      /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : undefined,
  };
}

function oneOf(values: string[]): Reader<string> {
  return {
    expected: listed(values, "or"),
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
const folder: Reader<string> = { expected: "a folder", read: (text) => resolve(text) };
const host: Reader<string> = {
  expected: "an address of this machine",
  read: (text) => (/^[\w.:%-]+$/.test(text) ? text : undefined),
};
const flag: Reader<boolean> = {
  expected: "true or false",
  read: (text) => (/^(true|1|yes)$/i.test(text) ? true : /^(false|0|no)$/i.test(text) ? false : undefined),
};
const publicUrl: Reader<string> = {
  expected: "an address like https://example.org/games",
  secret: true,
  read(text) {
    const url = urlOf(text, ["http:", "https:"]);
    return url && !url.search && !url.hash && !url.username
      ? url.origin + url.pathname.replace(/\/+$/, "")
      : undefined;
  },
};
const redisUrl: Reader<string> = {
  expected:
    "an address like redis://:password@host:6379/0 (rediss:// for TLS), with any symbols in the password percent-encoded",
  secret: true,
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
  expected: "letters, digits, - and _",
  read: (text) => (/^[\w-]{1,64}$/.test(text) ? text : undefined),
};
const proxies: Reader<string[]> = {
  expected: "a list of addresses, CIDR ranges, loopback or uniquelocal",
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
  expected: "a list of origins like https://example.org",
  read(text) {
    const read = itemsOf(text).flatMap((item) => urlOf(item, ["http:", "https:"])?.origin ?? []);
    return read.length === itemsOf(text).length ? read : undefined;
  },
};

export const SETTINGS = {
  port: setting(
    "PORT",
    3000,
    whole(0, 65_535),
    "The port for the page, the HTTP API and Socket.IO; 0 picks a free one",
  ),
  host: setting("HOST", undefined, host, "The address to listen on; all of them unless set"),
  publicUrl: setting(
    "PUBLIC_URL",
    undefined,
    publicUrl,
    "The address, with any base path, that links and QR codes carry",
  ),
  dataDir: setting(
    "DATA_DIR",
    envPaths("numberhall", { suffix: "" }).data,
    folder,
    "Where the embedded store keeps its files",
  ),
  redisUrl: setting(
    "REDIS_URL",
    undefined,
    redisUrl,
    "Keep everything in this Redis instead of the embedded store",
  ),
  redisCluster: setting("REDIS_CLUSTER", false, flag, "REDIS_URL names a node of a Redis Cluster"),
  redisPrefix: setting(
    "REDIS_PREFIX",
    "numberhall",
    prefix,
    "Begins every key, so that installations can share a Redis",
  ),
  trustProxy: setting("TRUST_PROXY", NONE, proxies, "The proxies whose forwarded addresses are believed"),
  allowedOrigins: setting("ALLOWED_ORIGINS", NONE, origins, "Other sites whose pages may connect"),
  maxConnections: setting("MAX_CONNECTIONS", 20_000, count, "Connections on this server"),
  maxRooms: setting("MAX_ROOMS", 100_000, count, "Stored rooms, for each running server"),
  addressConnections: setting("ADDRESS_CONNECTIONS", 2_000, count, "Connections from one address"),
  addressRooms: setting("ADDRESS_ROOMS_PER_MINUTE", 300, count, "New rooms a minute from one address"),
  addressMisses: setting(
    "ADDRESS_UNKNOWN_CODES_PER_MINUTE",
    300,
    count,
    "Unknown codes a minute from one address",
  ),
  metricsPort: setting(
    "METRICS_PORT",
    undefined,
    whole(0, 65_535),
    "Serve Prometheus metrics at /metrics on this port; off unless set",
  ),
  metricsHost: setting("METRICS_HOST", "127.0.0.1", host, "The address that metrics are served on"),
  logLevel: setting(
    "LOG_LEVEL",
    "info",
    oneOf(["debug", "info", "warn", "error", "silent"]),
    "The least that is logged",
  ),
  webDir: setting("WEB_DIR", fileURLToPath(new URL("web", import.meta.url)), folder, "The built page"),
};

export type Config = { readonly [Name in keyof typeof SETTINGS]: (typeof SETTINGS)[Name]["fallback"] };

/** REDIS_URL is --redis-url on the command line. */
export function flagOf(variable: string): string {
  return `--${variable.toLowerCase().replaceAll("_", "-")}`;
}

/** For a message that quotes what was typed, which may be a Redis address in the wrong place. */
export function withoutPasswords(message: string): string {
  return message.replace(/\/\/.*@/g, "//***@");
}

function valueOf(
  { variable, fallback, expected, read, secret }: Setting<unknown>,
  env: NodeJS.ProcessEnv,
  flags: NodeJS.ProcessEnv,
): unknown {
  const [source, given] = variable in flags ? [flagOf(variable), flags[variable]] : [variable, env[variable]];
  const text = given?.trim();
  if (!text) return fallback;
  const value = read(text);
  if (value !== undefined) return value;
  throw new StartupError(
    `${source} must be ${expected}${secret ? "" : `, not ${JSON.stringify(withoutPasswords(text))}`}.`,
  );
}

/** A variable that is empty counts as unset. `flags` go by their variables' names, and win over them. */
export function readConfig(env: NodeJS.ProcessEnv, flags: NodeJS.ProcessEnv = {}): Config {
  const config = Object.fromEntries(
    Object.entries(SETTINGS).map(([name, setting]) => [name, valueOf(setting, env, flags)]),
  ) as Config;
  if (config.redisCluster && !config.redisUrl)
    throw new StartupError("REDIS_CLUSTER needs REDIS_URL, the address of any one node.");
  if (config.metricsPort && config.metricsPort === config.port)
    throw new StartupError("METRICS_PORT must differ from PORT, so that metrics are not public.");
  return config;
}
