// Repeats, crashes and races around a pupil, each at the one moment that the simulation meets only now and then.

import { afterEach, expect, test, vi } from "vitest";
import { deleteGroup, depart, withLink } from "../groups/members.ts";
import { roundsPlayedBy } from "../groups/progress.ts";
import { StoreError } from "../operations/refusals.ts";
import { Session } from "../socket/session.ts";
import { classOf, idOf, playMatch, signIn } from "../testing/groups.ts";
import { ok, startSite } from "../testing/site.ts";

afterEach(() => vi.useRealTimers());

async function twoClasses() {
  const { services, url } = await startSite();
  const { id: first, teacher, pupils } = await classOf(url, ["Sam"]);
  const made = await ok(teacher.request("group:create", { name: "5B", kind: "class", playerName: "Ms Rao" }));
  const [second, playerId, { records }] = [made.group.id, idOf(pupils[0]), services.groups];
  const move = (id: string, to: string, more = {}) =>
    services.pupils.move(idOf(teacher), { id, to, playerIds: [playerId], ...more });
  const memberOf = async (id: string) => (await records.open(id)).member(playerId);
  return { services, url, records, teacher, pupils, playerId, first, second, move, memberOf };
}

/** The next call of the method waits for `meanwhile`, and fails if that does. */
function beforeNext(owner: any, method: string, meanwhile: () => Promise<unknown>) {
  const spy = vi.spyOn(owner, method).mockImplementation(async (...args) => {
    spy.mockRestore();
    await meanwhile();
    return owner[method](...args);
  });
}

const crash = () => Promise.reject(new StoreError("simulated"));

test("a late repeat of a move does not put a pupil back in a class that they have left since", async () => {
  const { first, second, move, memberOf } = await twoClasses();
  await ok(move(first, second, { keep: true, requestId: "once" }));
  await ok(move(second, first));
  await move(first, second, { keep: true, requestId: "once" });
  expect(await memberOf(second)).toBeUndefined();
});

test("a pupil stays in their class if the other is deleted while they are being moved to it", async () => {
  const { services, records, first, second, move, memberOf } = await twoClasses();
  beforeNext(services.groups, "publishRankings", () =>
    records.change(second, (draft) => ({ ok: true, value: deleteGroup(draft) })),
  );
  expect((await move(first, second)).ok).toBe(false);
  expect(await memberOf(first)).toMatchObject({ name: "Sam" });
});

test("a round that is recorded while its pupil is moved back to its class is in their progress", async () => {
  const { services, records, teacher, pupils, first, second, move, memberOf } = await twoClasses();
  const { replayId } = await playMatch(first, pupils, teacher);
  const round: any = await services.replays.wholeOf({ unrecorded: [] } as never, { replayId } as never);
  await ok(move(first, second));
  beforeNext(services.profiles, "read", () => ok(move(second, first)));
  await services.groups.addRound({ ...round, id: "late" });
  const { rounds } = await roundsPlayedBy(await records.open(first), await memberOf(first));
  expect(rounds.map((each) => each.replayId).sort()).toEqual([replayId, "late"]);
});

test("a replacement that is cut short and repeated shows the card as new, until it is used", async () => {
  const { services, url, teacher, playerId, first, memberOf } = await twoClasses();
  const request = { id: first, playerIds: [playerId], requestId: "once" };
  beforeNext(services.groups.codes, "remove", crash);
  const { cards } = await ok(teacher.request("group:replace-cards", request));
  expect((await memberOf(first)).card).toBe("new");
  await signIn(url, cards[0].code);
  await ok(teacher.request("group:replace-cards", request));
  expect((await memberOf(first)).card).toBe("used");
});

test("a pupil who is erased while their card is being replaced gets no card", async () => {
  const { services, teacher, playerId, first } = await twoClasses();
  beforeNext(services.groups.codes, "write", () => services.accounts.erase(playerId));
  const { cards } = await ok(teacher.request("group:replace-cards", { id: first, playerIds: [playerId] }));
  expect([cards, (await services.profiles.get(playerId)).card]).toEqual([[], undefined]);
});

test("a removal is finished after a crash, although a visit linked the pupil to the class again", async () => {
  const { services, records, playerId, first } = await twoClasses();
  await records.change(first, async (draft) => ({
    ok: true,
    value: await depart(draft, draft.member(playerId), "removed"),
  }));
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 1_000 });
  await services.profiles.update(playerId, (profile) => withLink(profile, { id: first, pupil: true }));
  vi.setSystemTime(Date.now() + 120_000);
  // Erasing finishes the pupil's departures, which must not lead to erasing without end.
  const erase = services.accounts.erase.bind(services.accounts);
  const spy = vi.spyOn(services.accounts, "erase");
  spy.mockImplementation((id) => (spy.mock.calls.length > 5 ? crash() : erase(id)));
  await ok(services.groups.finishDepartures(first));
  expect((await services.profiles.get(playerId)).card).toBeUndefined();
});

test("a pupil who is moved on while an earlier departure is being finished is not erased", async () => {
  const { services, records, playerId, first, second, move } = await twoClasses();
  await ok(move(first, second));
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 120_000 });
  // The departure has read the profile by the time that it is announced, and next asks the classes that are named there.
  vi.spyOn(services.accounts, "announce").mockImplementationOnce(() =>
    beforeNext(records, "open", () => ok(move(second, first))),
  );
  await ok(services.groups.finishDepartures(first));
  expect((await services.profiles.get(playerId)).erasedAt).toBeUndefined();
});

test("a homework room goes with its class, although the server failed just after making it", async () => {
  const { services, teacher, pupils, first, second, move } = await twoClasses();
  const homework = { id: first, title: "Tens", rounds: ["ten"], closesAt: Date.now() + 3_600_000 };
  const [{ id }] = (await ok(teacher.request("group:set-challenge", homework))).group.challenges;
  const decide = services.rooms.decide.bind(services.rooms);
  const made = new Promise<string>((resolve) =>
    vi.spyOn(services.rooms, "decide").mockImplementation(async (code, change) => {
      const decision = await decide(code, change);
      if (!decision.ok || decision.value !== true) return decision;
      pupils[0].close();
      resolve(code);
      return crash();
    }),
  );
  void pupils[0].request("challenge:start", { id, name: "" });
  const code = await made;
  await ok(move(first, second));
  await ok(services.groups.finishDepartures(first));
  const isOpen = await decide(code, {
    decide: ({ state }) => ({ ok: true, value: Boolean(state && !state.expired) }),
  });
  expect(isOpen).toMatchObject({ value: false });
});

test("a request does not rely on a slow check of a card that began before the card was replaced", async () => {
  const { services, teacher, pupils, first, playerId } = await twoClasses();
  const [stale, sent] = [await services.profiles.get(playerId), vi.spyOn(Session.prototype, "request")];
  let answerLate: (profile) => void;
  vi.spyOn(services.profiles, "get").mockImplementationOnce(
    () => new Promise((resolve) => (answerLate = resolve)),
  );
  void pupils[0].request("player:get", {});
  await vi.waitFor(() => expect(answerLate).toBeDefined());
  await ok(teacher.request("group:replace-cards", { id: first, playerIds: [playerId] }));
  const later = pupils[0].request("group:get", { id: first });
  await vi.waitFor(() => expect(sent.mock.calls.map(([name]) => name)).toContain("group:get"));
  answerLate(stale);
  expect((await later).ok).toBe(false);
});
