import { writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { tempFolder } from "../testing/processes.ts";
import { ok, player, startSite } from "../testing/site.ts";

function siteWithPage(env = {}) {
  const WEB_DIR = tempFolder();
  writeFileSync(join(WEB_DIR, "index.html"), '<base href="/" /><meta content="%PUBLIC_URL%/card.png" />');
  return startSite({ WEB_DIR, ...env });
}

describe("the page", () => {
  it("is served with a strict content security policy that suits plain HTTP", async () => {
    const { headers } = await fetch(`${(await siteWithPage()).url}/r/BKTRW`);
    expect(headers.get("content-security-policy")).toMatch(/default-src 'self';.*frame-ancestors 'none'/);
    expect(headers.get("content-security-policy")).not.toMatch(/unsafe|upgrade-insecure|\*/);
  });

  it("may be embedded by the sites that the operator names, as they are pasted", async () => {
    const FRAME_ANCESTORS = "https://moodle.school.example/course/7, https://*.lms.example";
    const { headers } = await fetch((await siteWithPage({ FRAME_ANCESTORS })).url);
    expect(headers.get("content-security-policy")).toMatch(
      /frame-ancestors https:\/\/moodle.school.example https:\/\/\*.lms.example$/,
    );
    expect(headers.get("x-frame-options")).toBeNull();
  });

  it("has the operator's part only with an ADMIN_TOKEN", async () => {
    const statuses = async ({ url }) =>
      Promise.all(["/admin", "/admin/api/overview"].map(async (path) => (await fetch(url + path)).status));
    expect(await statuses(await siteWithPage())).toEqual([404, 404]);
    expect(await statuses(await siteWithPage({ ADMIN_TOKEN: "t".repeat(24) }))).toEqual([200, 401]);
  });

  it.each([
    ["/r/", 404, "text/html"],
    ["/leaderbord", 404, "text/html"],
    ["/r/BKTRW/and/more", 404, "text/html"],
    ["/admin", 404, "text/html"],
    ["/r/%E0", 400, "text/html"],
    ["/api/nothing", 404, "application/json"],
    ["/assets/gone.js", 404, "application/json"],
  ])("answers %s with %i, as %s for a browser and as JSON for a program", async (path, status, type) => {
    const { url } = await siteWithPage();
    const answerTo = async (accept) => {
      const { status, headers } = await fetch(url + path, { headers: { accept } });
      return [status, headers.get("content-type")!.split(";")[0]];
    };
    expect(await answerTo("text/html,*/*;q=0.8")).toEqual([status, type]);
    expect(await answerTo("*/*")).toEqual([status, "application/json"]);
  });

  it("is at the root for someone who asks for index.html", async () => {
    const { url } = await siteWithPage();
    expect((await fetch(`${url}/index.html`)).url).toBe(`${url}/`);
  });

  it("works under a base path, whether or not the proxy strips it", async () => {
    const { url } = await siteWithPage({ PUBLIC_URL: "https://play.example/games/" });
    for (const path of ["/games/r/BKTRW", "/r/BKTRW"]) {
      expect(await (await fetch(url + path)).text()).toBe(
        '<base href="../" /><meta content="https://play.example/games/card.png" />',
      );
    }
    expect((await fetch(`${url}/games`)).url).toBe(`${url}/games/`);
    await ok(player(`${url}/games/`).request("board:watch", {}));
  });

  it("keeps a forged Host as text", async () => {
    const { url } = await siteWithPage();
    const response = await new Promise((resolve) =>
      request(url, { headers: { host: '"><script>$&' } }, resolve).end(),
    );
    expect((await response.toArray()).join("")).toBe(
      '<base href="./" /><meta content="http://&#34;&#62;&#60;script&#62;&#36;&#38;/card.png" />',
    );
  });
});

describe("the API", () => {
  it("starts with an empty board, and reads empty options as unset", async () => {
    const { url } = await startSite();
    expect(await (await fetch(`${url}/api/leaderboard?difficulty=&limit=&offset=`)).json()).toMatchObject({
      rows: [],
      total: 0,
    });
    for (const path of ["/healthz", "/readyz"]) expect((await fetch(url + path)).status).toBe(200);
  });

  it.each([
    ["sort=name", "sort must be attempts or difficulty."],
    ["order=up", "order must be asc or desc."],
    ["difficulty=classic", "difficulty must be easy, medium or hard."],
    ["period=year", "period must be all, week or day."],
    ["limit=201", "limit must be a whole number from 1 to 200."],
    ["format=xml", "format must be json or csv."],
  ])("lists the valid options for %s", async (query, message) => {
    const response = await fetch(`${(await startSite()).url}/api/leaderboard?${query}`);
    expect([response.status, await response.json()]).toEqual([
      400,
      {
        error: {
          code: "invalid_request",
          message,
          reason: expect.stringMatching(/^error\.field\./),
          params: expect.any(Object),
        },
      },
    ]);
  });
});
