import { expectAccessible } from "./testing/accessibility.ts";
import { expect, test } from "./testing/fixtures.ts";
import { go } from "./testing/groups.ts";
import { button, guessField, ownGuesses, press, rowsOf } from "./testing/play.ts";

const NEW_CLASS = { name: "Otters", kind: "class", playerName: "Rao" } as const;

test("open progress follows begun homework, which a pupil returns to and a teacher reopens @restart", async ({
  visit,
  site,
  socketPlayer,
}) => {
  const script = socketPlayer();
  const made: any = await script.request("group:create", NEW_CLASS);
  const { id } = made.group;
  const { cards }: any = await script.request("group:add-pupils", { id, names: ["Ana", "Ben"] });
  const closesAt = Date.now() + 86_400_000;
  await script.request("group:set-challenge", { id, title: "Big", rounds: ["ten", "thousand"], closesAt });
  const teacher = await visit(`/g/${id}#${made.ownerKey}`);
  await press(teacher, /Rao/);
  await go(teacher, "Progress");
  await go(teacher, "Weeks and homework");
  const mark = (state: string) =>
    rowsOf(teacher, "Progress")
      .filter({ hasText: "Ana" })
      .getByRole("img", { name: `Big: ${state}` });
  await expect(mark("not begun")).toBeVisible();

  const ana = await visit(`/card#${cards[0].code}`);
  await press(ana, "Play 2 rounds", "Start round 1", "Give up", /^Yes/, "Start round 2");
  await expect(mark("not begun")).toBeVisible();
  await guessField(ana).fill("1");
  await ana.keyboard.press("Enter");
  await expect(mark("begun")).toBeVisible();
  await ana.goto(`/g/${id}`);
  await press(ana, "Finish your round");
  await expect(ownGuesses(ana)).toHaveCount(1);
  await ana.goto(`/g/${id}`);

  await site.kill();
  await site.restartIn(2);
  await teacher.clock.setFixedTime(Date.now() + 2 * 86_400_000);
  await expect(teacher.getByText("Did not finish 2 of 2 rounds.")).toBeVisible();
  await go(teacher, "Ana");
  await press(teacher, "Give more time");
  await expectAccessible(teacher, "giving more time");
  await press(teacher, "Save");
  await press(ana, "Go on: 1 of 2 played");
  await expect(button(ana, "Start round 2")).toBeVisible();
});

test("a pupil whose card waits in a queue is told so, and gets in without another tap", async ({
  visit,
  socketPlayer,
}) => {
  const script = socketPlayer();
  const made: any = await script.request("group:create", NEW_CLASS);
  const { cards }: any = await script.request("group:add-pupils", { id: made.group.id, names: ["Ana"] });
  const page = await visit();
  const queued: (() => void)[] = [];
  await page.routeWebSocket(/socket\.io/, (browserSide) => {
    const serverSide = browserSide.connectToServer();
    browserSide.onMessage((message) => {
      if (message.includes("group:sign-in")) queued.push(() => serverSide.send(message));
      else serverSide.send(message);
    });
  });
  await page.goto(`/card#${cards[0].code}`);
  const notice = page.getByRole("status", { name: "Connection" });
  await expect(notice).toHaveText("Please wait. You do not need to tap again.");
  expect(queued).toHaveLength(1);
  queued[0]();
  await expect(page.getByRole("heading", { name: "Otters" })).toBeVisible();
  await expect(notice).toBeEmpty();
});
