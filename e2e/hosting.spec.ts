import type { Page } from "@playwright/test";
import { fill } from "./testing/crowd.ts";
import { expect, test } from "./testing/fixtures.ts";
import {
  button,
  createRoom,
  giveName,
  guessField,
  heading,
  joinAs,
  press,
  rowsOf,
  solve,
  toggle,
  withFriends,
} from "./testing/play.ts";

async function flip(host: Page, name: string) {
  await button(host, "Host controls").click();
  const before = await toggle(host, name).isChecked();
  await toggle(host, name).click();
  await expect(toggle(host, name)).toBeChecked({ checked: !before });
  await button(host, "Close").click();
}

test("only the host starts and may just watch, and a late pupil joins the race or waits as the host prefers", async ({
  visit,
  hostRoom,
  socketPlayer,
}) => {
  const [teacher, code] = await hostRoom("Ms Okafor");
  await toggle(teacher, "I just watch").click();
  const pupil = await joinAs(await visit(`/r/${code}`), "Amir");
  await expect(pupil.getByText("Waiting for Ms Okafor to start")).toBeVisible();
  await expect(button(pupil, /Start|Host controls/)).toHaveCount(0);

  await button(teacher, "Start").click();
  await expect(guessField(pupil)).toBeVisible();
  await expect(heading(teacher, "You're watching")).toBeVisible();
  await expect(rowsOf(teacher, "The race")).toHaveText([/Amir/]);
  await fill(code, ["Ben"], socketPlayer);
  await expect(rowsOf(teacher, "The race")).toHaveText([/Amir/, /Ben/]);

  await flip(teacher, "Latecomers join a running race");
  const later = await joinAs(await visit(`/r/${code}`), "Cleo");
  await expect(heading(later, "You play from the next round")).toBeVisible();
  await press(teacher, "Host controls", "Switch the clock off");
  await expect(pupil.getByRole("timer")).toHaveCount(0);
  await press(teacher, "End the round", "Yes, end the round", "Play again");
  await expect(heading(later, "Attempt 1/7")).toBeVisible();
});

test("the host renames, removes, locks and hands over", async ({ visit, hostRoom }) => {
  const [host, code] = await hostRoom("Ana");
  const ben = await joinAs(await visit(`/r/${code}`), "Ben");

  for (const name of ["Host controls", "Ben"]) await button(host, name).click();
  await host.getByLabel("New name").fill("Benedict");
  await button(host, "Rename").click();
  await expect(heading(ben, "You're in, Benedict!")).toBeVisible();
  for (const name of ["Remove", "Yes, remove", "Close"]) await button(host, name).click();
  await expect(heading(ben, "The host removed you from this room.")).toBeVisible();
  await ben.reload();
  await expect(heading(ben, "The host removed you from this room.")).toBeVisible();

  await flip(host, "Lock the room");
  const stranger = await visit(`/r/${code}`);
  await giveName(stranger, "Dara");
  await expect(stranger.getByText("This room is locked")).toBeVisible();
  await expect(host.getByRole("img", { name: /^QR code/ })).toBeHidden();
  await button(host, "Let one more person in").click();
  await expect(host.getByRole("img", { name: /^QR code/ })).toBeVisible();
  await joinAs(stranger, "Dara");
  await expect(host.getByText("The room is locked")).toBeVisible();
  await stranger.reload();
  await expect(heading(stranger, "You're in, Dara!")).toBeVisible();

  for (const name of ["Host controls", "Dara", "Make host", "Yes, hand over"])
    await button(host, name).click();
  await expect(host.getByText("Waiting for Dara to start")).toBeVisible();
  await button(stranger, "Start").click();
  await expect(guessField(host)).toBeVisible();
});

test("with generated names nobody is asked for one, and reactions can be muted", async ({
  visit,
  hostRoom,
}) => {
  const [host, code] = await hostRoom("Ana");
  await flip(host, "Generated names only");
  const pupil = await visit(`/r/${code}`);
  await button(pupil, "Join").click();
  await expect(heading(pupil, /^You're in, \w+ \w+/)).toBeVisible();
  await button(pupil, "Menu").click();
  await expect(button(pupil, "Switch player")).toBeVisible();
  await button(pupil, "Close").click();

  await button(pupil, "🎉").click();
  await expect(host.getByText("🎉")).toHaveCount(2);
  await flip(host, "Mute reactions");
  await expect(button(pupil, "🎉")).toBeHidden();
});

test("the Classroom preset sets everything, and is remembered for the next room", async ({ visit }) => {
  const teacher = await visit();
  await createRoom(teacher, "Ms Okafor");
  await toggle(teacher, "Classroom").click();
  await expect(toggle(teacher, "Classroom")).toBeChecked();
  await teacher.goto("/");
  await withFriends(teacher, "Guessing race");
  await expect(teacher.getByText("More settings")).toContainText("Classroom");

  const pupil = await joinAs(await visit(teacher.url()), "Amir");
  await expect(rowsOf(pupil, "Rules")).toContainText(["Your own secret number", "Most accurate wins"]);
  await expect(rowsOf(pupil, "Players")).toHaveCount(1);
  await expect(pupil.getByRole("group", { name: "Reactions" })).toBeHidden();
  await button(teacher, "Start").click();
  await solve(pupil);
  await expect(pupil.getByText("This room is kept off the leaderboard.")).toBeVisible();

  await press(teacher, "Host controls", "Amir", "Make host", "Yes, hand over");
  await expect(button(pupil, "Host controls")).toBeVisible();
  await button(teacher, "Take back").click();
  await expect(button(pupil, "Host controls")).toBeHidden();
});
