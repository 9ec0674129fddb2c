import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expectAccessible } from "./testing/accessibility.ts";
import { fill, ok, openRoom, winAlone } from "./testing/crowd.ts";
import { ADMIN_TOKEN, expect, test } from "./testing/fixtures.ts";
import { switchTo } from "./testing/languages.ts";
import { button, endRound, giveName, heading, joinAs, press, rowsOf } from "./testing/play.ts";

test("players report names, and the operator hides, renames, blocks and closes", async ({
  visit,
  socketPlayer,
}) => {
  await winAlone(socketPlayer(), "Spammer", "easy");
  const board = await visit("/leaderboard");
  const code = await openRoom(socketPlayer(), "Rude");
  const guest = await joinAs(await visit(`/r/${code}`), "Ana");
  await press(guest, "Menu");
  await guest.getByText("Report a name").click();
  await press(guest, "Report the name Rude", "Close");
  await press(board, "Report the name Spammer");
  await expect(board.getByRole("alert")).toContainText("is reported");

  const admin = await visit("/admin");
  for (const token of ["wröng", ` ${ADMIN_TOKEN} `]) {
    await admin.getByLabel("Admin token").fill(token);
    await press(admin, "Sign in");
    if (token === "wröng") await expect(admin.getByText("That is not the ADMIN_TOKEN.")).toBeVisible();
  }
  await expect(rowsOf(admin, "Live rooms")).toHaveCount(2);
  await expectAccessible(admin, "the operator's page");
  const report = (name: string) => rowsOf(admin, "Reported names").filter({ hasText: name });
  await report("Rude").getByLabel("New name").fill("Dickwad");
  await admin.keyboard.press("Enter");
  await expect(admin.getByRole("alert")).toContainText("friendlier name");
  // The latest report is on top, and the next one moves into its place between the two halves of a double click.
  await report("Spammer").getByRole("button", { name: "Hide for good" }).click();
  await expect(report("Spammer")).toHaveCount(0);
  await admin.mouse.down({ clickCount: 2 });
  await admin.mouse.up({ clickCount: 2 });
  await expect(board.getByRole("main").getByText("Spammer")).toHaveCount(0);
  await report("Rude").getByLabel("New name").fill("Sam");
  await report("Rude").getByRole("button", { name: "Rename" }).click();
  await expect(guest.getByText("Waiting for Sam to start")).toBeVisible();
  await expect(rowsOf(admin, "Hidden from the boards")).toHaveText([/Spammer/]);

  await admin.getByRole("region", { name: "Blocked words" }).getByRole("textbox").fill("casino");
  await press(admin, "Block");
  await expect(button(admin, "Remove casino")).toBeVisible();
  const late = await visit(`/r/${code}`);
  await giveName(late, "Casino King");
  await expect(late.getByText("cannot be used here")).toBeVisible();

  await late.goto(`/screen/${code}`);
  await expect(rowsOf(late, "Players")).toHaveCount(2);
  await press(admin, `Close room ${code}`, "Yes, close it");
  await expect(heading(guest, "This room has closed.")).toBeVisible();
  await expect(late.getByRole("main")).toContainText(/This room has closed.*To show a room here/s);
});

test("a large room's results open in Excel with names as text, and headings in the page's language", async ({
  socketPlayer,
  hostRoom,
}) => {
  const [host, code] = await hostRoom("007");
  const [next] = await fill(code, ["1/2", "Al;=1+1;", ...Array(60).fill("Sam")], socketPlayer);
  await press(host, "Start");
  await endRound(host);
  // Enough rows for the library to pack them in a worker, which the content security policy must allow.
  await press(host, "Host controls", "1/2", "Make host", "Yes, hand over");
  await next!.until(({ hostId, you }) => hostId === you.id);
  for (let round = 2; round <= 8; round++) {
    await ok(next!.request("round:start", { code }));
    await ok(next!.request("round:end", { code, round }));
  }
  await ok(next!.request("room:host", { code, playerId: next!.room!.players[0]!.id }));

  await switchTo(host, "de");
  const [file] = await Promise.all([host.waitForEvent("download"), press(host, /Excel/)]);
  expect(file.suggestedFilename()).toBe(`numberhall-${code}.xlsx`);
  const parts = unzipSync(readFileSync(await file.path()));
  const [sheet, strings] = ["worksheets/sheet1", "sharedStrings"].map((part) =>
    strFromU8(parts[`xl/${part}.xml`]!),
  );
  expect(strings).toMatch(/>Runde<.*>Punkte<.*>(nicht gelöst|abgebrochen)</s);
  for (const name of ["007", "1/2", "Al;=1+1;"]) expect(strings).toContain(`>${name}</t>`);
  expect([sheet!.match(/<row/g)!.length, sheet!.includes("<f>")]).toEqual([8 * 63 + 1, false]);
  expect(sheet!.length).toBeGreaterThan(160_000);
});
