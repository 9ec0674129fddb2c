import { readFileSync } from "node:fs";
import { transformWithOxc } from "vite";
import { afterEach, beforeEach, expect, test, vi } from "vitest";

const { code } = await transformWithOxc(
  readFileSync(new URL("loader.ts", import.meta.url), "utf8"),
  "loader.ts",
);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

type Network = (signal: AbortSignal, url: string) => Promise<Response>;

const works: Network = async () => new Response("export {}");
const hangs: Network = (signal) => new Promise((_, reject) => signal.addEventListener("abort", reject));

/** Sends a byte every `gapMs`, and ends after `bytes` of them. */
const trickles =
  (gapMs: number, bytes: number): Network =>
  async (signal) => {
    let sent = 0;
    return new Response(
      new ReadableStream({
        start: (body) => signal.addEventListener("abort", () => body.error()),
        async pull(body) {
          await new Promise((resolve) => setTimeout(resolve, gapMs));
          if (sent++ < bytes) body.enqueue(new Uint8Array(1));
          else body.close();
        },
      }),
    );
  };

function pageOn(network: Network, state: object | null = null) {
  const page = { network, asked: [] as string[], isLate: false, reloads: 0, history: { state } };
  const globals = {
    fetch: (url, { signal }) => (page.asked.push(url), page.network(signal, url)),
    document: { baseURI: "http://play.test/" },
    history: Object.assign(page.history, { replaceState: (next) => (page.history.state = next) }),
    location: { reload: () => page.reloads++ },
    console: { error: () => undefined },
  };
  const loader = new Function(...Object.keys(globals), `${code}; return loader`)(...Object.values(globals));
  loader.onlate = (isLate) => (page.isLate = isLate);
  const load = (run = vi.fn(async () => "part"), files = ["part.js"]) => (loader.load(files, run), run);
  return Object.assign(page, { load });
}

test.each<[string, Network]>([
  ["is down", () => Promise.reject(new TypeError())],
  ["hangs", hangs],
  ["stops in the middle of a file", trickles(3_600_000, 1)],
  ["has a proxy whose server is restarting", async () => new Response("", { status: 502 })],
  ["shows a sign-in page", async () => new Response("<p>", { headers: { "content-type": "text/html" } })],
])(
  "while the network %s the page says that it waits, and then goes on without a reload",
  async (_, network) => {
    const page = pageOn(network);
    const run = page.load();
    await vi.advanceTimersByTimeAsync(600_000);
    expect([page.isLate, run.mock.calls.length]).toEqual([true, 0]);
    page.network = works;
    await vi.advanceTimersByTimeAsync(35_000);
    expect([page.isLate, run.mock.calls.length, page.reloads]).toEqual([false, 1, 0]);
  },
);

test("a slow link is only slow, also for a file that waits its turn", async () => {
  const page = pageOn((signal, url) =>
    url.endsWith("first.js")
      ? trickles(3_000, 20)(signal, url)
      : Promise.race([
          hangs(signal, url),
          new Promise<Response>((done) => setTimeout(() => done(new Response("")), 63_000)),
        ]),
  );
  const run = page.load(undefined, ["first.js", "second.js"]);
  await vi.advanceTimersByTimeAsync(65_000);
  expect([page.asked.length, run.mock.calls.length]).toEqual([2, 1]);
});

test("a file is fetched once, and a quick one says nothing", async () => {
  const page = pageOn(works);
  const runs = [page.load(), page.load()];
  await vi.advanceTimersByTimeAsync(600_000);
  expect(runs.map((run) => run.mock.calls.length)).toEqual([1, 1]);
  expect([page.asked.length, page.isLate, page.reloads]).toEqual([1, false, 0]);
});

test("a file that the server no longer has reloads the page", async () => {
  const page = pageOn(async (_, url) => new Response("", { status: url === "icon.svg" ? 200 : 404 }));
  page.load();
  await vi.advanceTimersByTimeAsync(2_000);
  expect(page.reloads).toBe(1);
});

test.each([
  ["fails", () => Promise.reject(new TypeError())],
  ["hangs", () => new Promise<string>(() => undefined)],
])("an import that %s all the same reloads the page, once the server can be reached", async (_, run) => {
  const page = pageOn((signal, url) =>
    url === "icon.svg" ? Promise.reject(new TypeError()) : works(signal, url),
  );
  page.load(vi.fn(run));
  await vi.advanceTimersByTimeAsync(600_000);
  expect([page.isLate, page.reloads]).toEqual([true, 0]);
  page.network = works;
  await vi.advanceTimersByTimeAsync(4_000);
  expect(page.reloads).toBeGreaterThan(0);
});

test("a page that reloading does not help does it ever more rarely", async () => {
  const page = pageOn(works, { reloads: 8 });
  page.load(vi.fn(() => Promise.reject(new SyntaxError())));
  await vi.advanceTimersByTimeAsync(250_000);
  expect(page.reloads).toBe(0);
  await vi.advanceTimersByTimeAsync(265_000);
  expect(page.history.state).toEqual({ reloads: 9 });
});
