import { expect, it, onTestFinished } from "vitest";
import { startRedis } from "../../testing/processes.ts";
import { ok, player, startSite } from "../../testing/site.ts";

it("puts strangers on different servers who want the same game in one room", async () => {
  const redis = await startRedis();
  onTestFinished(() => redis.stop());
  const env = { REDIS_URL: redis.url };
  const sites = [await startSite(env), await startSite(env)];
  const strangers = Array.from({ length: 6 }, (_, index) => player(sites[index % 2].url));
  const other = await ok(player(sites[0].url).playWithAnyone("guess", "Racer"));
  await Promise.all(strangers.map((each, index) => ok(each.playWithAnyone("sum15", `Stranger ${index}`))));
  const rooms = await Promise.all(strangers.map((each) => each.until(({ phase }) => phase !== "lobby")));
  expect([new Set(rooms.map(({ code }) => code)).size, rooms.map(({ playerCount }) => playerCount)]).toEqual([
    3,
    Array(6).fill(2),
  ]);
  expect(other.room).toMatchObject({ phase: "lobby", playerCount: 1, public: true });
});
