import { ADMIN_TOKEN, expect, test } from "./testing/fixtures.ts";
import { button, giveName, heading, heldBy, knownAs, press, rowsOf, withFriends } from "./testing/play.ts";

test("a host types and pastes questions, loses none, and a colleague hosts them from a link", async ({
  site,
  visit,
  socketPlayer,
}) => {
  const ana = await visit();
  await knownAs(ana, "Ana");
  await withFriends(ana, "Your own questions");
  await press(ana, "Write or choose questions");
  await expect(ana.getByRole("textbox", { name: "Question" })).toBeFocused();
  await ana.keyboard.type("=1+1 <b>or</b> more?\n1,5\n");
  await ana.getByLabel("Name of the set").fill("Pub quiz");
  await press(ana, "Bring a spreadsheet");
  await ana
    .getByLabel("Paste your questions")
    .fill("Question;Answer\nHow much is sea?;71%\nHow long is the bridge?;1,200 m");
  await press(ana, "Add 2 questions");
  await expect(rowsOf(ana, "Pub quiz").last()).toContainText("Row 3 of your table");

  await ana.reload();
  await press(ana, "Write or choose questions");
  await expect(rowsOf(ana, "Your sets")).toHaveText([/Pub quiz\s*3 questions/]);
  await expect(ana.locator("body")).not.toContainText("71");
  await press(ana, "Edit", "1200", /How much is sea/, "Delete the question", "Undo", "Share a link");
  const link = await ana.getByLabel("This link holds 3 questions").inputValue();
  await ana.keyboard.press("Escape");
  const rule = (ruling: string) =>
    fetch(`${site.localUrl}/admin/api/words`, {
      method: "POST",
      headers: { Authorization: `Bearer ${ADMIN_TOKEN}`, "Content-Type": "application/json" },
      body: JSON.stringify({ ruling, text: "bridge" }),
    });
  await rule("block");
  await press(ana, "Play 3 questions");
  await expect(ana.getByRole("dialog")).toContainText("“How long is the bridge?” cannot be shown here");
  await rule("remove");
  await press(ana, "Play 3 questions");
  await expect(ana.getByRole("dialog")).toHaveCount(0);
  await expect(ana.getByRole("main")).toContainText(/Pub quiz\s*3 questions/);

  const path = link.slice(link.indexOf("/questions#"));
  const ben = await visit(path.slice(0, -20));
  await expect(ben.getByRole("main")).toContainText("Its end was cut off");
  await ben.goto(path);
  await expect(heading(ben, "Pub quiz")).toBeVisible();
  await expect(ben.getByRole("main")).not.toContainText("sea");
  await ben.getByRole("switch", { name: "Show the questions and answers" }).click();
  await expect(ben.getByRole("listitem")).toHaveText([
    /=1\+1 <b>or<\/b> more\?\s*1\.5/,
    /71%\s*0 to 100/,
    /1200 m/,
  ]);
  await press(ben, "Keep this set");
  await giveName(ben, "Ben");
  await press(ben, "Play", "Create a room");
  await expect(button(ben, "Play without this set")).toBeVisible();
  const token = await ben.evaluate(() => localStorage.getItem("numberhall:token"));
  const code = ben.url().split("/").at(-1)!;
  expect(await socketPlayer(token!).request("room:sync", { code })).toMatchObject({
    room: {
      settings: {
        kinds: ["own"],
        own: [{ answer: 1.5 }, { answer: 71, unit: "%" }, { answer: 1200, unit: "m" }],
      },
    },
  });

  await ben.goto("/questions");
  await press(ben, "Switch player", "Forget Ben", /^Yes/);
  await expect(ben.getByLabel("Your name")).toBeVisible();
  expect((await heldBy(ben)).text).not.toContain("sea");
});
