// One attempt at a connection, to a single Redis or to a cluster. It never reconnects: `Link` replaces it.

import { isIP } from "node:net";
import { checkServerIdentity, type PeerCertificate } from "node:tls";
import { createClient, createCluster } from "redis";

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

export function dial({ url, cluster }: RedisAddress, { timeoutMs, nodes, broke }: Attempt): Dialled {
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
