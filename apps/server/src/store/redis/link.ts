import { createHash } from "node:crypto";
import { isIP } from "node:net";
import { checkServerIdentity, type PeerCertificate } from "node:tls";
import { t } from "@numberhall/messages";
import { createClient, createCluster, ErrorReply } from "redis";
import { StoreError } from "../../operations/refusals.ts";

export interface Script {
  readonly source: string;
  readonly sha: string;
}

export function script(source: string): Script {
  return { source, sha: createHash("sha1").update(source).digest("hex") };
}

export interface RedisAddress {
  readonly url: string;
  readonly cluster: boolean;
}

export interface Dialled {
  readonly connected: Promise<unknown>;
  send(key: string, args: string[]): Promise<unknown>;
  sendToEveryShard(args: string[]): Promise<unknown[]>;
  subscribe(channel: string, listener: (message: string) => void): Promise<void>;
  /** A cluster's nodes, as addresses without a password. */
  nodes(): string[];
  destroy(): void;
}

interface Attempt {
  readonly timeoutMs: number;
  /** More nodes of the cluster to ask. */
  readonly nodes: readonly string[];
  /** One of its sockets failed. No command would notice that of the one which only listens. */
  readonly broke: (error: unknown) => void;
}

const SHARED = { RESP: 3, commandOptions: { timeout: undefined } } as const;
const EACH_NODE = { disableOfflineQueue: true, maintNotifications: "disabled" } as const;

/** One attempt at a connection, to a single Redis or to a cluster. It never reconnects: `Link` replaces it. */
function dial({ url, cluster }: RedisAddress, { timeoutMs, nodes, broke }: Attempt): Dialled {
  const { protocol, hostname, username, password } = new URL(url);
  const host = hostname.replace(/^\[|\]$/g, "");
  const plain = { reconnectStrategy: false, connectTimeout: timeoutMs } as const;
  // The client sends no server name by itself, and a hosted Redis often chooses the database by it.
  const tls = { ...plain, tls: true, servername: isIP(host) ? undefined : host } as const;
  const secure = protocol === "rediss:";
  if (!cluster) {
    const socket = secure ? tls : plain;
    const client = createClient({ url, socket, ...SHARED, ...EACH_NODE }).on("error", broke);
    return {
      connected: client.connect(),
      send: (_key, args) => client.sendCommand(args),
      sendToEveryShard: (args) => Promise.all([client.sendCommand(args)]),
      subscribe: (channel, listener) => client.subscribe(channel, listener),
      nodes: () => [],
      destroy: () => (client.isOpen ? client.destroy() : undefined),
    };
  }
  const members = (): { host: string; port: number }[] => [...client.masters, ...client.replicas];
  // Every node is sent the cluster's name, but may have a certificate for only its own.
  const checkNode = (name: string, certificate: PeerCertificate): Error | undefined => {
    const names = [...nodes.map((node) => new URL(node).hostname), ...members().map((node) => node.host)];
    const isMember = names.some((other) => !checkServerIdentity(other, certificate));
    return isMember ? undefined : checkServerIdentity(name, certificate);
  };
  const defaults = {
    ...EACH_NODE,
    socket: secure ? { ...tls, checkServerIdentity: checkNode } : plain,
    username: decodeURIComponent(username) || undefined,
    password: decodeURIComponent(password) || undefined,
  };
  const rootNodes = [url, ...nodes].map((root) => ({ url: root }));
  const client = createCluster({ rootNodes, defaults, ...SHARED });
  client.on("error", () => undefined).on("node-error", broke);
  return {
    connected: client.connect(),
    send: (key, args) => client.sendCommand(key, false, args),
    sendToEveryShard: (args) =>
      Promise.all(client.masters.map(async (master) => (await client.nodeClient(master)).sendCommand(args))),
    subscribe: (channel, listener) => client.subscribe(channel, listener),
    nodes: () =>
      members().map(
        (node) => `${protocol}//${isIP(node.host) === 6 ? `[${node.host}]` : node.host}:${node.port}`,
      ),
    destroy: () => (client.isOpen ? client.destroy() : undefined),
  };
}

// The deadline is counted in timer beats, so that a stall of this process is not blamed on Redis.
const BEAT_MS = 200;
const DEADLINE_BEATS = 10;

function causeOf(error: unknown): string {
  const [first] = error instanceof AggregateError ? (error.errors as unknown[]) : [error];
  return first instanceof Error ? first.message || first.name : t("operator.store.cause.unknown");
}

/** A connection to Redis on which every command ends within two seconds, and none waits for a reconnection. */
export class Link {
  readonly #address: RedisAddress;
  readonly #subscriptions = new Map<string, (message: string) => void>();
  readonly #waiting = new Map<(error: StoreError) => void, number>();
  readonly #watchdog: NodeJS.Timeout;
  /** The nodes of a cluster as they last were, so that it can be found again without the one in its address. */
  #nodes: readonly string[] = [];
  #beat = 0;
  #current: Dialled | null = null;
  #dialling = false;
  #closed = false;
  #lastCause = t("operator.store.cause.notConnected");

  constructor(address: RedisAddress) {
    this.#address = address;
    this.#watchdog = setInterval(() => this.#watch(), BEAT_MS);
  }

  async connect(): Promise<void> {
    this.#dialling = true;
    let dialled: Dialled | undefined;
    try {
      const fresh = (dialled = dial(this.#address, {
        timeoutMs: BEAT_MS * DEADLINE_BEATS,
        nodes: this.#nodes,
        broke: (error) => dialled === this.#current && this.#drop(causeOf(error)),
      }));
      const subscribed = fresh.connected.then(() =>
        Promise.all(
          Array.from(this.#subscriptions, ([channel, listener]) => fresh.subscribe(channel, listener)),
        ),
      );
      await this.#guard(subscribed, null);
      this.#nodes = fresh.nodes();
      if (this.#closed) fresh.destroy();
      else this.#current = fresh;
    } catch (error) {
      dialled?.destroy();
      this.#lastCause = causeOf(error);
      throw new StoreError(this.#lastCause);
    } finally {
      this.#dialling = false;
    }
  }

  send<T>(command: string, key: string, ...args: string[]): Promise<T> {
    return this.#use((dialled) => dialled.send(key, [command, key, ...args])) as Promise<T>;
  }

  sendToEveryShard<T>(args: string[]): Promise<T[]> {
    return this.#use((dialled) => dialled.sendToEveryShard(args)) as Promise<T[]>;
  }

  async run<T>({ sha, source }: Script, keys: readonly string[], args: readonly string[]): Promise<T> {
    const [key = ""] = keys;
    const call = (...script: string[]): Promise<T> =>
      this.#use((dialled) =>
        dialled.send(key, [...script, String(keys.length), ...keys, ...args]),
      ) as Promise<T>;
    try {
      return await call("EVALSHA", sha);
    } catch (error) {
      if (!causeOf(error).startsWith("NOSCRIPT")) throw error;
      return call("EVAL", source);
    }
  }

  async subscribe(channel: string, listener: (message: string) => void): Promise<void> {
    this.#subscriptions.set(channel, listener);
    await this.#use((dialled) => dialled.subscribe(channel, listener));
  }

  close(): void {
    this.#closed = true;
    clearInterval(this.#watchdog);
    this.#drop(t("operator.store.cause.connectionClosed"));
  }

  #use(command: (dialled: Dialled) => Promise<unknown>): Promise<unknown> {
    const dialled = this.#current;
    if (!dialled) return Promise.reject(new StoreError(this.#lastCause));
    try {
      return this.#guard(command(dialled), dialled);
    } catch (error) {
      return this.#guard(Promise.reject(new StoreError(causeOf(error))), dialled);
    }
  }

  #guard(command: Promise<unknown>, dialled: Dialled | null): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#waiting.set(reject, this.#beat);
      command.then(
        (reply) => {
          this.#waiting.delete(reject);
          resolve(reply);
        },
        (error: unknown) => {
          this.#waiting.delete(reject);
          reject(new StoreError(causeOf(error)));
          // After a failover the same name leads to the new primary, but only for a new connection.
          const broken = !(error instanceof ErrorReply) || error.message.startsWith("READONLY");
          if (broken && dialled && dialled === this.#current) this.#drop(causeOf(error));
        },
      );
    });
  }

  #drop(cause: string): void {
    const dropped = this.#current;
    this.#current = null;
    this.#lastCause = cause;
    for (const reject of this.#waiting.keys()) reject(new StoreError(cause));
    this.#waiting.clear();
    dropped?.destroy();
  }

  #watch(): void {
    this.#beat++;
    const [oldest = this.#beat] = this.#waiting.values();
    if (this.#beat - oldest > DEADLINE_BEATS)
      this.#drop(t("operator.store.cause.noAnswer", { seconds: (BEAT_MS * DEADLINE_BEATS) / 1_000 }));
    if (!this.#current && !this.#dialling) this.connect().catch(() => undefined);
  }
}
