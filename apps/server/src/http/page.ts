import { readFile } from "node:fs/promises";
import { join } from "node:path";
import express, { Router, type Request } from "express";
import type { Config } from "../config.ts";

const PAGE_ROUTES = [
  "/",
  "/r/:code",
  "/screen/:code",
  "/leaderboard",
  "/me",
  "/replay/:id",
  "/how-to-play{/:game}",
];

function siteOf(request: Request, { publicUrl }: Config): string {
  const site = publicUrl ?? `${request.protocol}://${request.host}`;
  // The host is the client's own text, and this goes into HTML.
  return site.replace(/[^\w.:/[\]%~-]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function pageRoutes(config: Config): Router {
  const page = Router();
  page.get(PAGE_ROUTES, async (request, response) => {
    const html = await readFile(join(config.webDir, "index.html"), "utf8").catch(() => null);
    if (html === null) {
      response.status(503).type("text").send("The page is not built. Run npm start, or npm run build.");
      return;
    }
    // Relative, so that the page finds its files under any base path.
    const base = "../".repeat(request.path.split("/").length - 2) || "./";
    response
      .set("Cache-Control", "no-cache")
      .send(
        html
          .replace('<base href="/" />', `<base href="${base}" />`)
          .replaceAll("%PUBLIC_URL%", siteOf(request, config)),
      );
  });
  page.use(
    "/assets",
    express.static(join(config.webDir, "assets"), { immutable: true, maxAge: "1y", redirect: false }),
  );
  page.use(express.static(config.webDir, { index: false, redirect: false }));
  return page;
}
