// Those who are in a room but see less of it: the guests of a kept room, and pupils.

import type { Client } from "@numberhall/client";
import { expectAccessible } from "./testing/accessibility.ts";
import { fill, inRound, NAMES, ok, openRoom, race, start } from "./testing/crowd.ts";
import { expect, test } from "./testing/fixtures.ts";
import { button, heading, joinAs, press, rowsOf, solve } from "./testing/play.ts";
import { expectTidy, PROJECTOR } from "./testing/projector.ts";

test("a kept class invites its guests, and one who does not accept plays on", async ({
  visit,
  socketPlayer,
  visitAs,
}) => {
  const teacher = socketPlayer();
  const options = { classroom: true, rounds: 2, advance: "host" } as const;
  const code = await openRoom(teacher, "Ms Rao", { as: "spectator", options });
  const [ana, ben] = [await visit(`/r/${code}`), await visit(`/r/${code}`)];
  await Promise.all([joinAs(ana, "Ana"), joinAs(ben, "Ben")]);
  const tv = await visit(`/screen/${code}`, PROJECTOR);
  await expect(rowsOf(tv, "Players")).toHaveCount(2);
  await start(teacher);
  await Promise.all([solve(ana), solve(ben)]);
  await ok(teacher.request("room:end-match", { code }));
  const made = { name: "Otters", kind: "class", playerName: "Ms Rao", room: code } as const;
  await ok(teacher.request("group:create", made));

  const projector = await visitAs(teacher, `/screen/${code}`, PROJECTOR);
  await expect(projector.getByText('You are invited to "Otters"')).toBeVisible();
  await expectTidy(projector, "the invitation");
  await projector.close();
  // Anyone with the room's code could have opened this one, and a class's link leads to its names.
  await expect(tv.getByText('You are invited to "Otters"')).toBeHidden();
  const invitation = ana.getByRole("region", { name: "You're invited: Otters" });
  await expect(invitation).toContainText("Your teacher will see how you play");
  await expectAccessible(ana, "the invitation");
  await press(ana, "Join as Ana");
  await expect(ana.getByRole("link", { name: "Class page" })).toBeVisible();
  await ana.reload();
  await expect(ana.getByRole("link", { name: "Class page" })).toBeVisible();
  await expect(invitation).toBeHidden();

  await press(ben, "Not now");
  await start(teacher);
  await Promise.all([solve(ana), solve(ben)]);
  await expect(tv.getByText("The secret was")).toBeVisible();
  await expect(tv.getByRole("alert")).toBeHidden();
  await press(ben, "Menu");
  await expect(button(ben, "Join as Ben")).toBeVisible();
  await expect(ben.locator('a[href*="g/"]')).toHaveCount(0);
  await press(ben, "Leave the room", /^Yes, leave/);
  await expect(button(ben, /^With friends/)).toBeVisible();
});

test("the last of eight pupils, a latecomer and a second screen see the first five", async ({
  visit,
  socketPlayer,
  visitAs,
}) => {
  const teacher = socketPlayer();
  const { group, ownerKey } = await ok(
    teacher.request("group:create", { name: "Otters", kind: "class", playerName: "Ms Rao" }),
  );
  const { id } = group;
  const { cards } = await ok(teacher.request("group:add-pupils", { id, names: NAMES.slice(0, 9) }));
  const options = { rounds: 3, advance: "host", pairing: "all" } as const;
  const code = await openRoom(teacher, "Ms Rao", {
    as: "spectator",
    group: id,
    settings: { secrets: "own" },
    options,
  });
  const pupils: Client[] = [];
  for (const card of cards.slice(0, 7)) {
    const { token } = await ok(teacher.request("group:sign-in", { code: card.code }));
    pupils.push(...(await fill(code, [""], () => socketPlayer(token))));
  }
  const enter = async (card: string) => {
    const page = await visit(`/card#${card}`);
    await press(page, /^Join: /);
    await expect(button(page, /^Invite to/)).toBeVisible();
    return page;
  };
  const last = await enter(cards[7].code);
  const colleague = socketPlayer();
  await ok(colleague.request("group:own", { id, key: ownerKey, name: "Mr Li" }));
  const tv = await visitAs(colleague, `/screen/${code}`, PROJECTOR);
  await expect(rowsOf(tv, "Players")).toHaveCount(8);

  await start(teacher);
  await expect(tv.getByText("0 of 8 found it")).toBeVisible();
  await expect(rowsOf(tv, "The race")).toHaveText(Array(8).fill(/^\s*guesses so far: 0\s*$/));
  for (const pupil of pupils) {
    await inRound(pupil, 1);
    await race(pupil);
  }
  await ok(teacher.request("round:end", { code, round: 1 }));
  await expect(rowsOf(last, "Placings")).toHaveCount(6);
  await expect(rowsOf(last, "Placings").last()).toContainText(NAMES[7]);
  await expect(rowsOf(last, "Scores")).toHaveCount(6);
  await expect(rowsOf(tv, "Match leaders")).toHaveCount(5);

  const tables = { game: "sum15", settings: { countdownSeconds: 0 }, options: { lateJoin: false } } as const;
  await ok(teacher.request("room:configure", { code, ...tables, keepMatch: true }));
  await start(teacher);
  const late = await enter(cards[8].code);
  await expect(heading(late, "You play from the next round")).toBeVisible();
  await expect(late.getByRole("main")).not.toContainText("Another player");
  await expect(last.getByRole("heading", { name: "0 of 4 games over" })).toBeVisible();
  await expect(heading(tv, "0 of 4 games over")).toBeVisible();
  await expectTidy(tv, "games that it may not show");
});
