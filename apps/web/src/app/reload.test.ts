import { expect, test, vi } from "vitest";

vi.mock("./notices.svelte.ts", () => ({ notices: {} }));

/** A tab whose page is always of this release, as if a cache kept serving it. It counts its reloads after each welcome. */
async function reloadsOf(pageRelease: string, serverReleases: (string | undefined)[]) {
  const history = { state: null, replaceState: (state) => (history.state = state) };
  let reloads = 0;
  vi.stubGlobal("history", history);
  vi.stubGlobal("location", { reload: () => reloads++ });
  vi.stubGlobal("document", { querySelector: () => ({ content: pageRelease }) });
  const counts = [];
  for (const release of serverReleases) {
    (await import("./reload.ts")).reloadIfOutdated(release);
    counts.push(reloads);
  }
  return counts;
}

test("a page of the server's release stays", async () => {
  expect(await reloadsOf("new", ["new", undefined])).toEqual([0, 0]);
});

test("an outdated page reloads once for each release, even behind a proxy with two", async () => {
  expect(await reloadsOf("stale", ["new", "new", "newer", "new", "newer"])).toEqual([1, 1, 2, 2, 2]);
});

test("a page that no server has stamped does not reload", async () => {
  expect(await reloadsOf("%RELEASE%", ["new"])).toEqual([0]);
});
