import { flagOf, SETTINGS } from "@numberhall/server";
import { freePort } from "@numberhall/server/testing/processes.ts";
import { startSite } from "@numberhall/server/testing/site.ts";
import { getJson, winAs } from "@numberhall/server/testing/wins.ts";
import { describe, expect, test } from "vitest";
import { createProgram } from "./program.ts";
import { run, startAtTerminal, startServing } from "./testing/command.ts";

describe("help", () => {
  test.each(createProgram().commands.map((command) => command.name()))("%s has --help", async (name) => {
    expect(await run([name, "--help"])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`Usage: numberhall ${name} `),
    });
  });

  test("serve has a flag for every variable", async () => {
    const { stdout } = await run(["serve", "--help"]);
    for (const { variable } of Object.values(SETTINGS)) expect(stdout).toContain(`${flagOf(variable)} `);
  });
});

describe("a mistake gets one line and a failing exit", () => {
  test.each<[string, Record<string, string>, string]>([
    ["plya", {}, "Unknown command 'plya'. Did you mean play?"],
    ["help nothing", {}, "There is no such command"],
    ["--prot 1", {}, "Unknown option '--prot'. Did you mean --port?"],
    ["--port x", {}, '--port must be a whole number from 0 to 65535, not "x"'],
    ["serve", { LOG_LEVEL: "loud" }, "LOG_LEVEL must be debug, info, warn, error or silent"],
    ["--port 0 play", {}, "A command comes before its flags"],
    ["--port 4321 --metrics-port 4321", {}, "METRICS_PORT must differ from PORT"],
    ["restore", {}, "Missing required argument 'file'"],
    ["backup", {}, "There is no store in"],
    ["leaderboard --sort time", {}, "--sort must be attempts or difficulty"],
    ["leaderboard --board daily --period week", {}, "The daily board holds only today's scores"],
    ["leaderboard --board sprint --difficulty easy", {}, "--difficulty is only for --board best"],
    ["leaderboard --url 127.0.0.1 --data-dir x", {}, "--data-dir would have no effect, because the server"],
    ["backup --data-dir x", { REDIS_URL: "redis://127.0.0.1" }, "because the store is the Redis"],
    ["players --redis-prefix x", {}, "because there is no --redis-url"],
    ["restore --check x --data-dir x", {}, "because --check reads only the file"],
    ["--metrics-host localhost", {}, "because metrics are served only with --metrics-port"],
    ["play --url ftp://127.0.0.1", {}, "--url must be an address like"],
    ["play BCDFG", {}, "give its whole invite link"],
    ["--redis-ur=redis://:hunter2@127.0.0.1", {}, "Unknown option"],
    ["--redis-url redis://:hunter2@127.0.0.1/x", {}, "--redis-url must be an address like"],
    ["--redis-prefix redis://:hunter2@127.0.0.1", {}, "--redis-prefix must be letters"],
  ])("numberhall %s", async (line, env, message) => {
    const { code, stdout, stderr } = await run(line.split(" "), env);
    expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
    expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(message)]);
    expect(stderr).not.toContain("hunter2");
  });

  test.each([
    ["--port", /^Port \d+ is already in use\..*\n$/],
    ["--metrics-port", /^Cannot serve metrics at .*already in use.*\n$/],
  ])("a busy %s", async (flag, message) => {
    const { port } = new URL((await startSite()).url);
    expect(await run([flag, port])).toEqual({ code: 1, stdout: "", stderr: expect.stringMatching(message) });
  });

  test("a server that is not there", async () => {
    const url = `http://127.0.0.1:${await freePort()}`;
    expect(await run(["play", "--url", url])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^Cannot reach Numberhall at .*\n$/),
    });
  });
});

describe("serving", () => {
  test("a flag wins over its variable", async () => {
    const { url } = await startServing(["--public-url", "https://flag.test"], {
      PUBLIC_URL: "https://variable.test",
    });
    expect(await getJson(url, "/api/addresses")).toMatchObject({ publicUrl: "https://flag.test" });
  });

  test("piped, it logs JSON that holds no name or token, and draws nothing", async () => {
    const server = await startServing(["--log-level", "debug", "--public-url", "https://play.test"]);
    const { token } = await winAs(server.url, "Quillon");
    expect(await server.kill("SIGTERM")).toBe(0);
    const logs = server.streams.stderr
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line).msg);
    expect(logs).toEqual(expect.arrayContaining(["Started", "Stopping on SIGTERM"]));
    for (const unwanted of ["Quillon", token, "█", "Metrics"])
      expect(server.output()).not.toContain(unwanted);
  });

  test("at a terminal it draws a QR code and logs in words", async () => {
    const server = startAtTerminal(["--public-url", "https://play.test"]);
    await server.next(/█ ▄▄▄▄▄ █[^]*Scan to open https:\/\/play\.test[^]*Ctrl-C/);
    server.child.stdin.write("\x03");
    await server.next(/\[\d\d:\d\d:\d\d\] .*INFO.*Stopping on SIGINT/);
    expect(await server.exited).toBe(0);
  });

  test("metrics count what happened, on a loopback port of their own", async () => {
    const server = await startServing(["--metrics-port", "0"]);
    const [, metricsUrl] = await server.printed(/Metrics: +(http:\/\/127\.0\.0\.1:\S+)\s/);
    const { attempt } = await winAs(server.url, "Ann");
    await fetch(metricsUrl);
    const lines = (await (await fetch(metricsUrl)).text()).split("\n");
    expect(lines).toEqual(
      expect.arrayContaining([
        "numberhall_connections 1",
        "numberhall_rooms 1",
        "numberhall_cached_rooms 1",
        "numberhall_store_ready 1",
        `numberhall_moves_total ${attempt}`,
        `numberhall_answer_seconds_count{request="round:move"} ${attempt}`,
        "numberhall_conflicts_total 0",
        "numberhall_store_errors_total 0",
        "numberhall_overdue_total 0",
        expect.stringMatching(/^nodejs_eventloop_lag_p99_seconds \d/),
      ]),
    );
    expect((await fetch(`${server.url}/metrics`)).status).toBe(404);
  });
});
