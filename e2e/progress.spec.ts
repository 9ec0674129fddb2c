import { readFileSync } from "node:fs";
import { MISCONCEPTIONS } from "@numberhall/rules";
import { strFromU8, unzipSync } from "fflate";
import { expectAccessible } from "./testing/accessibility.ts";
import { ok, recorded, start } from "./testing/crowd.ts";
import { expect, test } from "./testing/fixtures.ts";
import { go } from "./testing/groups.ts";
import { button, press } from "./testing/play.ts";
import { estimate } from "./testing/term.ts";

/** The rows of a workbook's sheet, each as its cells by column letter. */
function rowsIn(path: string, sheet: number): Record<string, string>[] {
  const files = unzipSync(readFileSync(path));
  const texts = [...strFromU8(files["xl/sharedStrings.xml"]).matchAll(/<t[^>]*>(.*?)<\/t>/g)].map(
    (each) => each[1],
  );
  const rows = strFromU8(files[`xl/worksheets/sheet${sheet}.xml`]).split("<row ").slice(2);
  return rows.map((row) =>
    Object.fromEntries(
      [...row.matchAll(/<c r="([A-Z]+)\d+"([^>]*)><v>(.*?)<\/v>/g)].map(([, column, type, value]) => [
        column,
        type.includes('t="s"') ? texts[Number(value)] : value,
      ]),
    ),
  );
}

test("a finding is answered in one tap, the spreadsheet agrees with the grid, and each pupil prints on one page", async ({
  visit,
  socketPlayer,
}) => {
  const script = socketPlayer();
  const made = await ok(script.request("group:create", { name: "Otters", kind: "class", playerName: "Rao" }));
  const { id } = made.group;
  const { cards } = await ok(script.request("group:add-pupils", { id, names: ["Ana", "=1+1", "Cy"] }));
  const homework = {
    id,
    title: "Tenths",
    rounds: Array(3).fill("estimate/decimals/3"),
    closesAt: Date.now() + 3_600_000,
  };
  const [set] = (await ok(script.request("group:set-challenge", homework))).group.challenges;
  const ana = socketPlayer((await ok(script.request("group:sign-in", { code: cards[0].code }))).token);
  await ok(ana.request("challenge:start", { id: set.id, name: "" }));
  for (let round = 0; round < 3; round++) {
    await start(ana);
    await estimate(ana, (question, truth) => MISCONCEPTIONS["longer-is-larger"].predict(question) ?? truth);
    await recorded(ana);
  }

  const teacher = await visit(`/g/${id}#${made.ownerKey}`);
  await press(teacher, /Rao/);
  await go(teacher, "Progress");
  const grid = teacher.getByRole("grid");
  await grid.getByRole("link", { name: "=1+1" }).focus();
  for (const key of ["ArrowDown", "End", "ArrowLeft", "ArrowLeft", "Enter"])
    await teacher.keyboard.press(key);
  const answers = teacher.getByRole("dialog", { name: /Ana.*Decimals/ });
  await expect(answers.getByRole("img", { name: /^Put .?0\.\d.? at about .?0\.0/ }).first()).toBeVisible();
  await teacher.keyboard.press("Escape");

  const forAna = async () => (await ok(ana.request("group:get", { id }))).group.challenges.length;
  await press(teacher, "Set homework for this pupil");
  await expect(button(teacher, "Undo")).toBeVisible();
  await expect(button(teacher, "Set homework for this pupil")).toBeHidden();
  expect(await forAna()).toBe(2);
  await expectAccessible(teacher, "the grid and its findings");
  await press(teacher, "Undo");
  await expect.poll(forAna).toBe(1);

  const [file] = await Promise.all([teacher.waitForEvent("download"), press(teacher, "Spreadsheet")]);
  const path = await file.path();
  const labels = await grid
    .locator("td button")
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel!.replace(/\p{Cf}/gu, "")));
  expect(
    rowsIn(path, 4).map(({ A, B, C, E, F }) => `${A}, ${B}: ${C ? `level ${C}, ` : ""}${F ?? E}`),
  ).toEqual(labels);
  expect(rowsIn(path, 3).map((row) => Object.values(row).slice(-2))).toEqual(
    Array(3).fill(["Decimals", "3"]),
  );

  await go(teacher, "Pages for parents");
  await expect(teacher.getByRole("article")).toHaveCount(3);
  for (const format of ["A4", "Letter"]) {
    const pdf = await teacher.pdf({ format, margin: { top: "0.5in", bottom: "0.5in" } });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(3);
  }
});
