import type { BoardQuery } from "@numberhall/protocol";
import { boardQuery, check, downloadFormat } from "@numberhall/protocol/schemas";
import { accept, boardNamed, exercisesFor, refuse, shippedLessons, type Decision } from "@numberhall/rules";
import { Router, type Request } from "express";
import type { Config } from "../config.ts";
import { historyOf, publicName } from "../players/profiles.ts";
import type { Services } from "../services.ts";
import { askerOf, isLoopback, networkUrls } from "./addresses.ts";
import { addDeviceRoutes } from "./device.ts";
import { downloadInParts, Downloads } from "./download.ts";
import { addFileRoutes } from "./files.ts";
import { openApiDocument } from "./openapi.ts";
import { sendDecision, sendRefusal } from "./refusal.ts";

const boardRequest = boardQuery.extend({
  format: downloadFormat
    .optional()
    .describe("Answers with a download: every row, or one page if `limit` or `around` is given"),
});

/** An empty option counts as unset, as a form would send it. */
function optionsOf({ query }: Request): Record<string, unknown> {
  const given = Object.entries(query).filter(([, text]) => text !== "");
  const isCount = (name: string, text: unknown): boolean =>
    (name === "limit" || name === "offset") && typeof text === "string" && /^\d+$/.test(text);
  return Object.fromEntries(given.map(([name, text]) => [name, isCount(name, text) ? Number(text) : text]));
}

async function* pagesOf(
  { pages, turns }: Services,
  query: BoardQuery,
  whole: boolean,
): AsyncGenerator<readonly object[]> {
  for await (const rows of whole ? pages.walk(query) : [(await pages.read(query, [])).rows]) {
    yield rows;
    await turns.next();
  }
}

export function apiRoutes(services: Services, config: Config): Router {
  const api = Router();
  const downloads = new Downloads(services.turns, "public");

  api.get("/leaderboard", async (request, response) => {
    const options = optionsOf(request);
    const parsed = check(boardRequest, options);
    if (!parsed.ok) return sendRefusal(response, parsed);
    const { format, ...query } = parsed.value;
    // Nobody says who they are over HTTP.
    if (query.group !== undefined) return sendRefusal(response, refuse("not_found", "error.group.notMember"));
    if (format === undefined) {
      const read = async (): Promise<Decision<object>> => accept(await services.pages.read(query));
      return sendDecision(
        response,
        await services.turns.share(askerOf(response), JSON.stringify(query), read),
      );
    }
    const whole = !("limit" in options || "around" in options);
    const columns = ["rank", "playerId", "name", ...boardNamed(query.board).columns];
    const parts = downloadInParts(format, columns, pagesOf(services, query, whole));
    await downloads.send(response, () => accept({ name: `numberhall-${query.board}.${format}`, parts }));
  });

  addFileRoutes(api, services);

  api.get("/players/:id", async ({ params }, response) => {
    const profile = await services.profiles.get(params.id);
    const name = publicName(profile, services.words.current);
    if (name === null) sendRefusal(response, refuse("not_found", "error.player.notFound"));
    else response.json(historyOf({ ...profile, name }, false, services.calendar));
  });

  api.get("/replays/:id", async ({ params }, response) => {
    sendDecision(response, await services.replays.get(params.id, askerOf(response)));
  });

  api.get("/exercises", (_request, response) => {
    response.json({
      exercises: exercisesFor("together").map(({ name, game, topic, level, alone }) => ({
        ...{ id: name, game, topic, level },
        alone: alone !== undefined,
      })),
      lessons: shippedLessons().map(({ id, topic, level, minutes, rounds }) => ({
        id,
        topic,
        level,
        minutes,
        rounds,
      })),
    });
  });

  api.get("/addresses", ({ socket, headers }, response) => {
    // The machine's own addresses are shown only to someone sitting at it, not through a proxy on it.
    const local =
      isLoopback(socket.remoteAddress?.replace(/^::ffff:/, "") ?? "") && !headers["x-forwarded-for"];
    const detected = local ? networkUrls(config.host, socket.localPort ?? config.port) : [];
    response.json({ publicUrl: config.publicUrl ?? null, detected });
  });

  addDeviceRoutes(api, services.profiles, config);

  let document: object | undefined;
  api.get("/openapi.json", (_request, response) => {
    response.json((document ??= openApiDocument(boardRequest, config.publicUrl)));
  });

  return api;
}
