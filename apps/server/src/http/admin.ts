// The operator's page sends the token in a header with every request, so there is no session to steal or to forge.

import { createHash, timingSafeEqual } from "node:crypto";
import { t } from "@numberhall/messages";
import { check, RULINGS } from "@numberhall/protocol/schemas";
import { refuse } from "@numberhall/rules";
import { json, Router, type RequestHandler } from "express";
import { closeRoomByCode, liveRooms, overview, ruleOnPlayer } from "../moderation/moderation.ts";
import { Allowance, MINUTE_MS } from "../operations/counts.ts";
import type { Services } from "../services.ts";
import { networkOf } from "./addresses.ts";
import { sendDecision, sendRefusal } from "./refusal.ts";

const WRONG_TOKENS_A_MINUTE = 5;

/** Digests have one length, so that comparing them takes the same time whatever was sent. */
function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}

function requireToken(token: string, { monitor }: Services): RequestHandler {
  const expected = digest(`Bearer ${token}`);
  const wrong = new Allowance(WRONG_TOKENS_A_MINUTE, MINUTE_MS, "error.admin.attempts");
  return ({ ip = "", headers }, response, next) => {
    response.set("Cache-Control", "no-store");
    const address = networkOf(ip);
    // Past the limit the right token is refused too, or guessing could simply go on.
    const refusal = wrong.refusal(address);
    if (refusal) return sendRefusal(response, refusal);
    if (timingSafeEqual(digest(headers.authorization ?? ""), expected)) return next();
    wrong.add(address);
    monitor.turnedAway(address, t("error.admin.wrongToken"));
    sendRefusal(response, refuse("not_host", "error.admin.wrongToken"));
  };
}

export function adminRoutes(services: Services, token: string): Router {
  const admin = Router().use(requireToken(token, services), json({ limit: "128kb" }));
  admin.get("/overview", async (_request, response) => void response.json(await overview(services)));
  admin.get("/rooms", async (_request, response) => void response.json({ rooms: await liveRooms(services) }));
  admin.post("/player", async ({ body }, response) => {
    const asked = check(RULINGS.player, body);
    if (!asked.ok) return sendRefusal(response, asked);
    const { playerId, ruling, name } = asked.value;
    sendDecision(response, await ruleOnPlayer(services, playerId, ruling, name));
  });
  admin.post("/words", async ({ body }, response) => {
    const asked = check(RULINGS.words, body);
    sendDecision(
      response,
      asked.ok ? await services.words.rule(asked.value.ruling, asked.value.text) : asked,
    );
  });
  admin.post("/close-room", async ({ body }, response) => {
    const asked = check(RULINGS.room, body);
    sendDecision(response, asked.ok ? await closeRoomByCode(services, asked.value.code) : asked);
  });
  return admin;
}
