import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { freePort, startRedis, tempFolder } from "@numberhall/server/testing/processes.ts";
import { player, refusal } from "@numberhall/server/testing/site.ts";
import { namesOnBoard, winAs } from "@numberhall/server/testing/wins.ts";
import { afterAll, beforeAll, expect, test } from "vitest";
import { run, startServing } from "../testing/command.ts";

const PASSWORD = "hunter2/@ :#";
const SECRET = encodeURIComponent(PASSWORD);
const folder = tempFolder();
const file = (name: string) => join(folder, name);
let redis: Awaited<ReturnType<typeof startRedis>>;
let tlsPort: number;

function makeCertificate(name: string, ...extra: string[]) {
  const key = ["-newkey", "rsa:2048", "-nodes", "-keyout", file(`${name}.key`)];
  const rest = ["-days", "2", "-subj", `/CN=${name}`, "-out", file(`${name}.pem`), ...extra];
  execFileSync("openssl", ["req", "-x509", ...key, ...rest], { stdio: "ignore" });
}

beforeAll(async () => {
  makeCertificate("ca");
  makeCertificate(
    "redis",
    "-CA",
    file("ca.pem"),
    "-CAkey",
    file("ca.key"),
    "-addext",
    "subjectAltName=IP:127.0.0.1",
  );
  tlsPort = await freePort();
  redis = await startRedis([
    ...["--requirepass", PASSWORD, "--tls-port", String(tlsPort), "--tls-auth-clients", "no"],
    ...["--tls-cert-file", file("redis.pem"), "--tls-key-file", file("redis.key")],
  ]);
});
afterAll(() => redis.stop());

const address = (path = "") => `redis://:${SECRET}@127.0.0.1:${redis.port}${path}`;

test("TLS with its own CA and a password serves and backs up, and the password is never shown", async () => {
  const env = {
    REDIS_URL: `rediss://:${SECRET}@127.0.0.1:${tlsPort}/1`,
    NODE_EXTRA_CA_CERTS: file("ca.pem"),
  };
  const server = await startServing([], env);
  await winAs(server.url, "Ann");
  expect(await namesOnBoard(server.url)).toEqual(["Ann"]);
  const backup = await run(["backup", file("tls.gz")], env);
  expect(backup.stdout).toContain(
    `1 room, 1 player and 1 replay from Redis at rediss://127.0.0.1:${tlsPort}/1`,
  );

  await redis.kill();
  await server.printed(/The store failed/);
  await redis.restart();
  await server.printed(/The store is back/);
  expect(server.output() + backup.stdout + backup.stderr).not.toContain("hunter2");
});

test.each([
  ["database numbers", () => ["/2", "/3"].map((path) => ({ REDIS_URL: address(path) }))],
  ["prefixes", () => ["hall", "hall-2"].map((prefix) => ({ REDIS_URL: address(), REDIS_PREFIX: prefix }))],
])("installations under two %s see nothing of each other", async (_kind, settings) => {
  const [one, other] = await Promise.all(settings().map((env) => startServing([], env)));
  const { code } = await winAs(one.url, "Ann");
  await winAs(other.url, "Bob");
  expect([await namesOnBoard(one.url), await namesOnBoard(other.url)]).toEqual([["Ann"], ["Bob"]]);
  expect(await refusal(player(other.url).request("room:join", { code, name: "Cy" }))).toBe("room_not_found");
  const { stdout } = await run(["backup", join(tempFolder(), "one.gz")], settings()[0]);
  expect(stdout).toContain("1 room, 1 player and 1 replay");
});

test.each([
  ["is not there", async () => `redis://:${SECRET}@127.0.0.1:${await freePort()}`, /ECONNREFUSED/],
  ["has another password", async () => `redis://:hunter2@127.0.0.1:${redis.port}`, /WRONGPASS/],
  ["wants a password", async () => redis.url, /NOAUTH/],
  [
    "has a certificate from an unknown CA",
    async () => `rediss://:${SECRET}@127.0.0.1:${tlsPort}`,
    /certificate/,
  ],
  ["has no such database", async () => address("/99"), /out of range/],
])("a Redis that %s stops start-up with one line", async (_fault, url, cause) => {
  const { code, stdout, stderr } = await run([], { REDIS_URL: await url() });
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
  expect(stderr).toMatch(/^Cannot use Redis at rediss?:\/\/127\.0\.0\.1:\d+.*\n$/);
  expect(stderr).toMatch(cause);
  expect(stderr).not.toContain("hunter2");
});
