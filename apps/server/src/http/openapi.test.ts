import { BOARDS } from "@numberhall/protocol";
import { Validator } from "@seriousme/openapi-schema-validator";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { StoreError } from "../operations/refusals.ts";
import { classOf, playMatch } from "../testing/groups.ts";
import { startSite } from "../testing/site.ts";
import { getJson, winAs } from "../testing/wins.ts";
import { apiRoutes } from "./api.ts";
import { createApp } from "./app.ts";

async function described() {
  const site = await startSite();
  const document = await getJson(site.url, "/api/openapi.json");
  const seen = new Set<string>();
  /** Fetches a path, and checks the answer against what the document says of its route. */
  const conforms = async (status: number, path: string, route = path.split("?")[0], token = "") => {
    const response = await fetch(site.url + path, { headers: { Authorization: `Bearer ${token}` } });
    expect([path, response.status]).toEqual([path, status]);
    const type = response.headers.get("content-type")!.split(";")[0];
    const { schema } = document.paths[route].get.responses[status].content[type];
    const anyOf = (schema.anyOf ?? [schema]).map(
      (each: any) => document.components.schemas[each.$ref?.split("/").pop()] ?? each,
    );
    const body = await (type === "text/csv" ? response.text() : response.json());
    expect(z.fromJSONSchema({ anyOf }).parse(body)).toEqual(body);
    seen.add(route);
    return body as any;
  };
  return { ...site, document, conforms, seen };
}

test("it is valid OpenAPI, and lists exactly the routes that the server has", async () => {
  const { document, services, config } = await described();
  expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
  const routesOf = (stack: any[], base: string) =>
    stack.flatMap(({ route }) =>
      Object.keys(route?.methods ?? {}).map(
        (method) => `${method} ${base}${route.path.replace(/:(\w+)/, "{$1}")}`,
      ),
    );
  const app = createApp(
    services,
    config,
    () => false,
    () => false,
  );
  const served = [...routesOf(app.router.stack, ""), ...routesOf(apiRoutes(services, config).stack, "/api")];
  const listed = Object.entries<object>(document.paths).flatMap(([path, item]) =>
    Object.keys(item).map((method) => `${method} ${path}`),
  );
  expect(listed.sort()).toEqual(served.sort());
});

test("every route's real answers have the shapes that it gives", async () => {
  const { url, services, document, conforms, seen } = await described();
  const { id, replayId } = await winAs(url, "Ann");
  const sum15 = {
    rating: { mu: 25, sigma: 8, games: 1 } as any,
    versus: { perfect: { won: 0, drew: 1, lost: 2 } },
  };
  const run = { found: 6, timeMs: 80_000, at: Date.now() };
  const [sprints, form] = [{ all: run, week: run, day: run }, { medium: Array(10).fill(4) }];
  const today = {
    day: services.calendar.dayAt(Date.now()),
    rounds: [{ solved: true, moves: 6, accuracy: 90, timeMs: 20_000 }],
    pace: { gaps: 5, quick: 0 },
  };
  await services.profiles.change([id], ([profile]) => [
    {
      ...profile,
      records: { guess: { ...profile.records.guess, form, sprints }, sum15 },
      daily: { tries: [today], streak: 0, bestStreak: 0 },
    },
  ]);
  for (const board of BOARDS) {
    for (const rest of ["", "&period=day", "&format=json"])
      expect((await conforms(200, `/api/leaderboard?board=${board}${rest}`)).rows).toHaveLength(1);
    await conforms(200, `/api/leaderboard?board=${board}&format=csv`);
  }
  for (const [route, known] of Object.entries({ "/api/players/": id, "/api/replays/": replayId })) {
    await conforms(200, route + known, `${route}{id}`);
    await conforms(404, `${route}nobody`, `${route}{id}`);
    await conforms(400, `${route}%E0`, `${route}{id}`);
  }
  for (const path of ["/api/addresses", "/api/device/players", "/api/openapi.json", "/healthz", "/readyz"])
    await conforms(200, path);
  const { exercises, lessons } = await conforms(200, "/api/exercises");
  expect(exercises).toContainEqual({
    id: "estimate/decimals/3",
    game: "estimate",
    topic: "decimals",
    level: 3,
    alone: true,
  });
  expect(exercises.map(({ id }) => id)).toEqual(
    expect.arrayContaining(lessons.flatMap(({ rounds }) => rounds)),
  );
  const school = await classOf(url, ["Ana"]);
  const { code } = await playMatch(school.id, school.pupils, school.teacher);
  const [teacher, pupil] = [school.teacher, ...school.pupils].map(({ identity }) => identity.token);
  for (const [path, route, stranger] of [
    [`/api/rooms/${code}/export`, "/api/rooms/{code}/export", 404],
    [`/api/rooms/${code}/export?format=json`, "/api/rooms/{code}/export", 404],
    [`/api/groups/${school.id}/progress`, "/api/groups/{id}/progress", 403],
  ] as const) {
    await conforms(200, path, route, teacher);
    await conforms(401, path, route, pupil);
    await conforms(stranger, path, route);
  }
  vi.spyOn(services.store.rooms, "renewLease").mockRejectedValue(new StoreError("down"));
  await conforms(503, "/readyz");
  expect([...seen].sort()).toEqual(Object.keys(document.paths).sort());
});

test("the board takes every value that it lists, and no other", async () => {
  const { document, conforms } = await described();
  const { parameters } = document.paths["/api/leaderboard"].get;
  expect(parameters.map(({ name }: any) => name)).toEqual(
    expect.arrayContaining(["sort", "limit", "format"]),
  );
  for (const { name, schema } of parameters) {
    const values =
      schema.enum ?? (schema.type === "integer" ? [schema.minimum, schema.maximum] : ["someone"]);
    for (const value of values) await conforms(200, `/api/leaderboard?${name}=${value}`);
    await conforms(400, `/api/leaderboard?${name}=${schema.maximum ? schema.maximum + 1 : "no!"}`);
  }
});
