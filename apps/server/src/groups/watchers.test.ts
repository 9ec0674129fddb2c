import { expect, onTestFinished, test, vi } from "vitest";
import { groupOf } from "../testing/groups.ts";
import { ok, startSite } from "../testing/site.ts";

test("a group's open page sees a challenge close, though nothing is written", async () => {
  vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const { id, owner } = await groupOf((await startSite()).url, ["Ana"]);
  let shown;
  owner.on("group", (group) => (shown = group.challenges));
  owner.watchGroup(id);
  const closesAt = Date.now() + 20_000;
  await ok(owner.request("group:set-challenge", { id, title: "Friday", rounds: ["ten"], closesAt }));
  await expect.poll(() => shown, { timeout: 5_000 }).toMatchObject([{ open: true }]);
  vi.setSystemTime(closesAt);
  await expect.poll(() => shown, { timeout: 5_000 }).toMatchObject([{ open: false }]);
});
