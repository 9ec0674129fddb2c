import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { t } from "@numberhall/messages";
import type { Refusal } from "@numberhall/rules";
import express, { Router, type Request, type Response } from "express";
import staticGzip from "express-static-gzip";
import type { Config } from "../config.ts";
import { sendRefusal, statusOf } from "./refusal.ts";

const PAGE_ROUTES = [
  "/",
  "/r/:code",
  "/screen/:code",
  "/leaderboard",
  "/daily",
  "/me",
  "/g/:id{/:part}{/:detail}",
  "/join/:code",
  "/card",
  "/practice",
  "/questions",
  "/lesson",
  "/replay/:id",
  "/how-to-play{/:game}",
];

const FOR_PROGRAMS = /^\/(api|admin\/api|assets|readyz|healthz)(\/|$)/i;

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

/** The script that loads all others is in the HTML, and the content security policy allows it by its hash. */
function allowLoader(response: Response, html: string): void {
  const script = /<script>(.*?)<\/script>/s.exec(html)?.[1];
  if (script === undefined) return;
  const hash = createHash("sha256").update(script).digest("base64");
  const header = "Content-Security-Policy";
  response.set(header, `script-src 'self' 'sha256-${hash}';${response.get(header)}`);
}

async function sendPage(response: Response, config: Config, release: string): Promise<void> {
  const html = await readPage(config);
  if (html === null) {
    response.status(503).type("text").send(t("operator.server.pageNotBuilt"));
    return;
  }
  // Relative, so that the page finds its files under any base path.
  const base = "../".repeat(response.req.path.split("/").length - 2) || "./";
  allowLoader(response, html);
  response
    .set("Cache-Control", "no-cache")
    .send(
      html
        .replace('<base href="/" />', `<base href="${base}" />`)
        .replace("%RELEASE%", release)
        .replaceAll("%PUBLIC_URL%", siteOf(response.req, config)),
    );
}

export type Refuser = (response: Response, refusal: Refusal) => Promise<void> | void;

/**
 * A program is refused in JSON. A person gets the page under the same status, since the page can say in their language
 * that an address is wrong, and waits by itself for a server that is busy.
 */
export function refuser(config: Config, release = ""): Refuser {
  return (response, refusal) => {
    const { req: request } = response;
    const isPerson =
      request.method === "GET" &&
      !FOR_PROGRAMS.test(request.path) &&
      request.accepts(["json", "html"]) === "html";
    if (!isPerson) return sendRefusal(response, refusal);
    return sendPage(response.status(statusOf(refusal)), config, release);
  };
}

export function pageRoutes(config: Config, release = ""): Router {
  const page = Router();
  page.get([...PAGE_ROUTES, ...(config.adminToken ? ["/admin"] : [])], (_request, response) =>
    sendPage(response, config, release),
  );
  // As a plain file it would lack the header that lets its script run.
  page.get("/index.html", (_request, response) => response.redirect("./"));
  page.use(
    "/assets",
    staticGzip(join(config.webDir, "assets"), {
      index: false,
      serveStatic: { immutable: true, maxAge: "1y", redirect: false },
    }),
  );
  page.use(express.static(config.webDir, { index: false, redirect: false }));
  return page;
}
