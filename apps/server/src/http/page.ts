import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { t } from "@numberhall/messages";
import express, { Router, type Request, type Response } from "express";
import type { Config } from "../config.ts";

const PAGE_ROUTES = [
  "/",
  "/r/:code",
  "/screen/:code",
  "/leaderboard",
  "/me",
  "/g/:id{/:part}",
  "/join/:code",
  "/card",
  "/replay/:id",
  "/how-to-play{/:game}",
];

function siteOf(request: Request, { publicUrl }: Config): string {
  const site = publicUrl ?? `${request.protocol}://${request.host}`;
  // The host is the client's own text, and this goes into HTML.
  return site.replace(/[^\w.:/[\]%~-]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function readPage({ webDir }: Config): Promise<string | null> {
  return readFile(join(webDir, "index.html"), "utf8").catch(() => null);
}

/** An id for the built page. Its HTML names every script by a hash, so any change to the page changes it. */
export async function releaseOf(config: Config): Promise<string | undefined> {
  const html = await readPage(config);
  return html === null ? undefined : createHash("sha256").update(html).digest("hex").slice(0, 16);
}

export function pageRoutes(config: Config, release = ""): Router {
  const page = Router();
  const sendPage = async (request: Request, response: Response): Promise<void> => {
    const html = await readPage(config);
    if (html === null) {
      response.status(503).type("text").send(t("operator.server.pageNotBuilt"));
      return;
    }
    // Relative, so that the page finds its files under any base path.
    const base = "../".repeat(request.path.split("/").length - 2) || "./";
    response
      .set("Cache-Control", "no-cache")
      .send(
        html
          .replace('<base href="/" />', `<base href="${base}" />`)
          .replace("%RELEASE%", release)
          .replaceAll("%PUBLIC_URL%", siteOf(request, config)),
      );
  };
  page.get([...PAGE_ROUTES, ...(config.adminToken ? ["/admin"] : [])], sendPage);
  // A link that was cut short gets the page's own "not found", with a way home.
  page.get(["/r", "/screen", "/g", "/join", "/replay"], (request, response, next) =>
    request.accepts(["json", "html"]) === "html" ? sendPage(request, response.status(404)) : next(),
  );
  page.use(
    "/assets",
    express.static(join(config.webDir, "assets"), { immutable: true, maxAge: "1y", redirect: false }),
  );
  page.use(express.static(config.webDir, { index: false, redirect: false }));
  return page;
}
