import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import writeXlsxFile from "write-excel-file/universal";
import { expectAccessible } from "./testing/accessibility.ts";
import { expect, test } from "./testing/fixtures.ts";
import { enterCode, found, go } from "./testing/groups.ts";
import {
  button,
  choose,
  giveName,
  guess,
  heading,
  heldBy,
  openRange,
  press,
  rowsOf,
  solve,
  toggle,
} from "./testing/play.ts";

const LAPTOP = { viewport: { width: 1280, height: 800 } };
const ROSTER = [
  ["Class 4B, autumn"],
  ["Surname", "Given", "Parent", "Born"],
  ["Díaz", "Ana", "Rita Secret", "2017-03-04"],
  ["Li", "Ben", "Jo Secret", "2017-05-01"],
  ["Unticked", "Cy", "Al Secret", "2017-06-02"],
  ["Li", "Ben", "Mo Secret", "2017-12-24"],
];

/** Everything that leaves the page from now on, by any route. */
function recordSent(page: Page) {
  const sent: string[] = [];
  page.on("request", (request) => sent.push(request.url(), request.postData() ?? ""));
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(String(payload))));
  return sent;
}

/** Plays the round that is starting, and returns the accuracy that its player is told. */
async function play(page: Page, careful: boolean) {
  if (careful) await solve(page);
  else for (let made = 0; made < 7 && (await guess(page, (await openRange(page)).low)) !== "correct"; made++);
  return Number(/(\d+)%/.exec((await page.getByRole("main").getByText(/\d+%/).first().textContent())!)![1]);
}

test("a term in miniature: roster, cards, a lesson, homework, a restart and a second week @restart", async ({
  visit,
  site,
}) => {
  test.setTimeout(150_000);
  const teacher = await visit("about:blank", LAPTOP);
  const sent = recordSent(teacher);
  await teacher.goto("/");
  await found(teacher, "Ms Rao", "Otters", "A class");
  const classPage = teacher.url();
  await go(teacher, "Add pupils");
  const workbook = await writeXlsxFile(ROSTER).toBlob();
  const [chooser] = await Promise.all([teacher.waitForEvent("filechooser"), press(teacher, "Choose a file")]);
  await chooser.setFiles({
    name: "Secret.xlsx",
    mimeType: "",
    buffer: Buffer.from(await workbook.arrayBuffer()),
  });
  await expect(teacher.getByText("Choose a column to go on.")).toBeVisible();
  await expect(button(teacher, /^Add \d/)).toHaveCount(0);
  await press(teacher, /^Column 2/);
  await teacher.getByRole("cell", { name: "Díaz", exact: true }).click();
  await teacher.getByRole("checkbox", { name: "Row 5" }).uncheck();
  await expect(teacher.getByLabel("Name 6")).toHaveValue("Ben Li (2)");
  await teacher.getByLabel("Name 6").fill("Benny Li");
  await expectAccessible(teacher, "the roster's preview");
  await press(teacher, "Add 3 pupils");
  await expect(heading(teacher, "3 cards are ready")).toBeVisible();
  expect(sent.join()).toContain('"names":["Ana Díaz","Ben Li","Benny Li"]');
  expect(sent.join() + (await heldBy(teacher)).text).not.toMatch(/Secret|Unticked|Surname|2017-/);
  await teacher.goto(classPage);
  await go(teacher, "Show and print");
  await teacher.reload();
  await expect(rowsOf(teacher, "Cards")).toHaveText([/Ana Díaz/, /Ben Li/, /Benny Li/]);
  const [anaCard, benCard] = await rowsOf(teacher, "Cards").locator("b").allTextContents();
  await expectAccessible(teacher, "cards");
  await press(teacher, "Done", "Yes, I have them");
  expect((await heldBy(teacher)).text).not.toContain(anaCard.replaceAll("-", ""));
  await go(teacher, "Play");
  await press(teacher, "Plan a lesson");
  await teacher.getByLabel("Title").fill("Hundreds");
  await press(teacher, "Save the lesson");
  await expect(teacher.getByRole("region", { name: "Your lessons" })).toBeVisible();
  await go(teacher, "Play");
  await press(teacher, "Set homework");
  await teacher.getByLabel("Title").fill("Week one");
  await press(teacher, "Remove round 3", "Remove round 1");
  await expectAccessible(teacher, "setting homework");
  await press(teacher, /^Change round .?1/, /^Guess from 1 to .?100\b/);
  await press(teacher, "Set it");
  await expectAccessible(teacher, "the class's page");

  const laptop = await visit();
  await enterCode(laptop, anaCard.toLowerCase());
  const tablet = await visit(`/card#${benCard}`);
  const lesson = async (benIsCareful: boolean) => {
    await press(teacher, "Start Hundreds");
    await press(laptop, /^Join: Hundreds/);
    await expect(teacher.getByText("2 missing: Ben Li, Benny Li")).toBeVisible();
    await press(tablet, /^Join: Hundreds/);
    await expect(teacher.getByText("1 missing: Benny Li")).toBeVisible();
    await press(teacher, "Start");
    const accuracies = await Promise.all([play(laptop, true), play(tablet, benIsCareful)]);
    for (const page of [teacher, laptop, tablet]) await page.goto(classPage);
    return accuracies;
  };
  const first = await lesson(false);
  await expectAccessible(laptop, "a pupil's page");

  await press(laptop, "Sign out");
  await expect(button(laptop, /^With friends/)).toBeVisible();
  const held = await heldBy(laptop);
  const unchosen = held.keys.filter((key) => key !== "numberhall:language");
  expect(unchosen).toEqual(["numberhall:backed-up", "numberhall:token"]);
  expect(held.text).not.toMatch(/Ana"|Díaz|card-/);
  await laptop.goto(classPage);
  await expect(heading(laptop, /This group is private/)).toBeVisible();

  const home = await visit(`/card#${anaCard}`);
  await press(home, "Play 1 round", "Start round 1");
  const homework = await play(home, true);
  await expect(heading(home, "Week one: done!")).toBeVisible();
  await expect(teacher.getByText("1 of 3 done.")).toBeVisible();

  await site.kill();
  await site.restartIn(14);
  await laptop.goto(`/card#${anaCard}`);
  await Promise.all([teacher.reload(), tablet.reload()]);
  const second = await lesson(true);

  await go(teacher, "Progress");
  await go(teacher, "Weeks and homework");
  const mean = (...values: number[]) =>
    Math.round(values.reduce((sum, value) => sum + value) / values.length);
  const rowOf = (name: string) => rowsOf(teacher, "Progress").filter({ hasText: name });
  await expect(
    rowOf("Ben Li").getByRole("img", { name: new RegExp(`: ${first[1]}%, .*: ${second[1]}%$`) }),
  ).toBeVisible();
  await expect(rowOf("Ben Li")).toContainText(`${mean(first[1], second[1])}%`);
  await expect(rowOf("Ben Li").getByRole("img", { name: "Week one: not begun" })).toBeVisible();
  await expect(rowOf("Ana")).toContainText(`${mean(first[0], homework, second[0])}%`);
  await expect(rowOf("Ana").getByRole("img", { name: "Week one: done" })).toBeVisible();
  await expect(rowsOf(teacher, "Progress").last()).toContainText("Ana");
  await expectAccessible(teacher, "progress");
  const [file] = await Promise.all([teacher.waitForEvent("download"), press(teacher, "Spreadsheet")]);
  const sheets = unzipSync(readFileSync(await file.path()));
  const rowsIn = (sheet: number) =>
    strFromU8(sheets[`xl/worksheets/sheet${sheet}.xml`]).match(/<row /g)!.length - 1;
  expect([1, 2, 3].map(rowsIn)).toEqual([3, 3, 5]);
  await go(teacher, "Ben Li");
  await expect(rowsOf(teacher, "Rounds")).toHaveText([
    new RegExp(`${second[1]}%`),
    new RegExp(`${first[1]}%`),
  ]);
  await expectAccessible(teacher, "one pupil's progress");
  await rowsOf(teacher, "Rounds").last().getByRole("button", { name: "Review" }).click();
  await expect(teacher.getByRole("dialog")).toContainText(`${first[1]}%`);

  await go(tablet, "Progress");
  await expect(rowsOf(tablet, "Rounds")).toHaveCount(2);
  await teacher.goto(`${classPage}/members`);
  await press(teacher, "Manage Ben Li", "Make a new card", "Yes, make new cards");
  await expect(tablet.getByText("That card no longer works").first()).toBeVisible();
  await tablet.goto(`/card#${await rowsOf(teacher, "Cards").locator("b").textContent()}`);
  await go(tablet, "Progress");
  await expect(rowsOf(tablet, "Rounds")).toHaveCount(2);
});

test("a teacher puts a pupil in two classes and moves the rest, and their open pages follow", async ({
  visit,
}) => {
  const teacher = await visit("/", LAPTOP);
  await found(teacher, "Ms Rao", "Otters", "A class");
  await go(teacher, "Class");
  await press(teacher, "Add pupils");
  // They are more than one request takes.
  const others = Array.from(
    { length: 40 },
    (_, index) => `Zed ${"ABCDEFG"[index % 7]}${"aeiouy"[index % 6]}`,
  );
  await teacher.getByLabel("Paste your class list").fill(["Ana", "Ben", ...others].join("\n"));
  await press(teacher, "Add 42 pupils");
  await expect(rowsOf(teacher, "Cards")).toHaveCount(42);
  const [anaCard, benCard] = await rowsOf(teacher, "Cards").locator("b").allTextContents();
  await go(teacher, "Later");
  await press(teacher, "Add pupils");
  await teacher.getByLabel("Paste your class list").fill(["Ana", "Benjamin", ...others].join("\n"));
  await choose(teacher, "The class has Ben. Is Benjamin someone new?", "Same pupil");
  await expect(teacher.getByText("There is nobody new to add.")).toBeVisible();
  await press(teacher, "Close", "Manage Ana", "Move to another class");
  await expect(teacher.getByText("You have no other class yet.")).toBeVisible();
  await teacher.getByLabel("Name of the new class").fill("Badgers");
  await toggle(teacher, "Keep them in this class too").click();
  await expectAccessible(teacher, "moving pupils");
  await press(teacher, "Add 1 pupil");
  await expect(teacher.getByRole("dialog")).toHaveCount(0);

  const ana = await visit(`/card#${anaCard}`);
  await expect(heading(ana, "Badgers")).toBeVisible();
  await go(ana, "Otters");
  await expect(heading(ana, "Otters")).toBeVisible();
  const ben = await visit(`/card#${benCard}`);
  await expect(heading(ben, "Otters")).toBeVisible();

  await press(teacher, "Move pupils", "Tick all");
  await teacher.getByRole("checkbox", { name: "Ana" }).uncheck();
  await press(teacher, "Move 41 pupils");
  await expect(heading(ben, "Badgers")).toBeVisible();
  await expect(rowsOf(teacher, "Members")).toHaveText([/Ms Rao/, /Ana/]);
  // Cards that are waiting go with their pupils, and are deleted with their class.
  await press(teacher, "Delete the class", /^Yes/);
  await teacher.getByRole("link", { name: /Badgers/ }).click();
  await expect(teacher.getByText("41 cards are ready")).toBeVisible();
  expect((await heldBy(teacher)).text).not.toContain(anaCard.replaceAll("-", ""));
  await teacher.goto("/me");
  await press(teacher, "Erase me", /^Yes/);
  await expect.poll(async () => (await heldBy(teacher)).text).not.toContain(benCard.replaceAll("-", ""));
  await ben.goto("/me");
  await expect(button(ben, "Erase me")).toBeVisible();
  await expect(button(ben, /^(Rename|Play on another device)$/)).toHaveCount(0);
});

test("pupils follow their teacher from one lesson into another", async ({ visit }) => {
  const teacher = await visit("/", LAPTOP);
  await found(teacher, "Ms Rao", "Otters", "A class");
  const classPage = teacher.url();
  await go(teacher, "Class");
  const pupil = await visit();
  await enterCode(
    pupil,
    (await teacher
      .getByRole("region", { name: /without a card/ })
      .locator("b")
      .textContent())!,
  );
  await giveName(pupil, "Ben");
  await go(teacher, "Play");
  await go(teacher, "All lessons");
  await press(teacher, "Start Halving");
  await press(pupil, /^Join: Halving/);
  await expect(teacher.getByText("The whole class is here.")).toBeVisible();
  await press(teacher, "Start");
  await teacher.goto(classPage);
  await go(teacher, "All lessons");
  await press(teacher, "Start Reading a hint");
  await press(pupil, /^Join: Reading a hint/);
  await expect(teacher.getByText("The whole class is here.")).toBeVisible();
  await expect(button(pupil, /^Join: /)).toHaveCount(0);
});
