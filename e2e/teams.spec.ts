import { expectAccessible } from "./testing/accessibility.ts";
import { fill, inRound, race } from "./testing/crowd.ts";
import { expect, test } from "./testing/fixtures.ts";
import { button, choose, heading, press, rowsOf, solve } from "./testing/play.ts";
import { PROJECTOR } from "./testing/projector.ts";

test("a host makes teams with one control and moves someone with a tap, and a team wins", async ({
  visit,
  socketPlayer,
  hostRoom,
}) => {
  const [host, code] = await hostRoom("Ana");
  await choose(host, "Teams", "2");
  await expect(host.getByRole("img", { name: "Your team: Team Fire" })).toBeVisible();
  const [ben, cy] = await fill(code, ["Ben", "Cy"], socketPlayer);
  const screen = await visit(`/screen/${code}`, PROJECTOR);
  await press(host, "Yes, on this device", "Move Cy");
  await expect(rowsOf(screen, "Team Wave")).toHaveText(["Ben", "Cy"]);
  await expect(button(host, "Move Cy")).toBeFocused();
  await expectAccessible(host, "a lobby with teams");

  await press(host, "Start");
  await solve(host);
  for (const each of [ben!, cy!]) await inRound(each, 1).then(() => race(each));
  await expect(heading(host, "Your team wins!")).toBeVisible();
  await expect(rowsOf(screen, "Podium")).toHaveText([/Team Fire.*10 points/s, /Team Wave.*7\.5 points/s]);
  await expectAccessible(host, "a podium of teams");
  await press(host, "Report");
  await expect(host.getByRole("row", { name: /Cy/ })).toContainText("Team Wave");
});
