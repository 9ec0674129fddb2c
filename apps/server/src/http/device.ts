// Safari deletes what a page's script has stored after a week without a visit, and spares a cookie that the
// server set. So the page keeps a copy of its players in one. The server reads it only to hand it back.

import { LIMITS, type DevicePlayer } from "@numberhall/protocol";
import { ANSWERS } from "@numberhall/protocol/schemas";
import { DAY_MS, refuse } from "@numberhall/rules";
import { parse } from "cookie";
import { json, type Router } from "express";
import { accountFor, identify } from "../players/credentials.ts";
import { identityOf, type Profiles } from "../players/profiles.ts";
import { sendRefusal } from "./refusal.ts";

const COOKIE = "numberhall-players";
/** Browsers keep no cookie for longer, and every visit renews it. */
const KEPT_MS = 400 * DAY_MS;
/** A browser drops a cookie of more than 4,096 bytes, its name and attributes included. */
const MOST_COOKIE_BYTES = 3_900;

/** Every token fits. If the names do not, those who played longest ago come back without theirs. */
function cookieFor(players: readonly DevicePlayer[]): string {
  let spare = MOST_COOKIE_BYTES - players.reduce((sum, { token }) => sum + token.length + 1, 0);
  const entries = players.map(({ token, name }) => {
    const encoded = Buffer.from(name).toString("base64url");
    spare -= encoded.length;
    return spare >= 0 ? token + encoded : token;
  });
  return entries.join(".");
}

function playersIn(cookie: string): DevicePlayer[] {
  return [...cookie.matchAll(/([\w-]{43})([\w-]*)/g)].map(([, token = "", name = ""]) => ({
    token,
    name: Buffer.from(name, "base64url").toString(),
  }));
}

export function addDeviceRoutes(api: Router, profiles: Profiles): void {
  api.get("/device/players", ({ headers }, response) => {
    response.set("Cache-Control", "no-store");
    response.json({ players: playersIn(parse(headers.cookie ?? "")[COOKIE] ?? "") });
  });
  // Another site cannot send a PUT without asking first, and is never told that it may.
  api.put("/device/players", json({ limit: "32kb" }), async (request, response) => {
    const { data } = ANSWERS.DevicePlayers.safeParse(request.body);
    if (!data)
      return sendRefusal(
        response,
        refuse("invalid_request", "error.request.devicePlayers", { max: LIMITS.devicePlayers }),
      );
    const known = await profiles.read(data.players.map(({ token }) => identify(token).playerId));
    const players = data.players.flatMap(({ token, name }, index) => {
      const profile = known[index];
      const identity = profile && !accountFor(token, profile).isRevoked && identityOf(profile);
      return !identity || identity.erased ? [] : [{ token, name: identity.name ?? name }];
    });
    // Without a path, the browser sends it to this route alone, whatever base path a proxy adds.
    const attributes = { path: "", httpOnly: true, sameSite: "strict", secure: request.secure } as const;
    response.cookie(COOKIE, cookieFor(players), { ...attributes, maxAge: KEPT_MS }).json({ players });
  });
}
