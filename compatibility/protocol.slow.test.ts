// The released requests, pushes and routes. testing/samples.ts says how the samples were recorded.

import { describe, test } from "vitest";
import { Conversation } from "./testing/conversation.ts";
import { boards, race, raceVariants, sum15 } from "./testing/game-scenes.ts";
import { crowd, limits, mistakes, routes, seats, strangers } from "./testing/room-scenes.ts";
import { expectAsReleased } from "./testing/samples.ts";

const SCENES = {
  seats,
  strangers,
  crowd,
  mistakes,
  limits,
  race,
  "race-variants": raceVariants,
  boards,
  sum15,
};

describe.each(["websocket", "polling"])("over %s", (transport) => {
  test.each(Object.entries(SCENES))(
    "%s goes as it did in the release",
    { timeout: 90_000 },
    async (name, scene) => {
      const talk = new Conversation(transport);
      await scene(talk);
      expectAsReleased(name, talk.transcript);
    },
  );
});

test("the HTTP routes answer as they did in the release", async () => {
  const talk = new Conversation("websocket");
  await routes(talk);
  expectAsReleased("routes", talk.transcript);
});
