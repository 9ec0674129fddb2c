import { patchRoom, diff } from "@numberhall/protocol";
import { expect, test } from "vitest";
import { seatedMember } from "./members.ts";
import { evening } from "./testing/evening.ts";
import { RoomViews } from "./views.ts";

const own = [
  { text: "How long is the Nile?", answer: 6650, min: 0, max: 9000, unit: "km" },
  { text: "How high is Everest?", answer: 8849, min: 5000, max: 20000 },
];
const open = () => evening(["ana", "ben", "cy"], { game: "estimate", settings: { own } });

test("a host's own questions reach only their author, who does not play them", () => {
  const room = open();
  expect(room.view("ana").settings).toMatchObject({ own, kinds: ["own"], questions: 2 });
  room.must("ana", "round:start");
  const screen = new RoomViews(room.state).own({ id: "ana", role: "screen" }, null);
  expect(JSON.stringify([room.view("ben"), screen])).not.toMatch(/6650|8849|Everest/);
  expect(room.ask("ana", "round:act", { action: "place", question: 1, value: 6650 })).toBe("not_your_turn");
});

test("a new host is not sent them, keeps them through other changes, and can put their own in place", () => {
  const room = open();
  room.must("ana", "room:host", { playerId: "ben" });
  room.must("ben", "room:configure", { settings: { ...room.view("ben").settings, bets: true } });
  expect([room.view("ben").settings, room.view("ana").settings]).toEqual([
    expect.not.objectContaining({ own }),
    expect.objectContaining({ own, bets: true }),
  ]);

  const viewsOf = () => {
    const [views, ana] = [new RoomViews(room.state), seatedMember(room.state, "ana")];
    return [views.shared(ana), views.own(ana, null)];
  };
  const [held, before] = [room.view("ana"), viewsOf()];
  room.must("ben", "room:configure", { settings: { own: [{ ...own[0], answer: 7000 }] } });
  const patches = viewsOf().map((view, index) => diff(before[index], view));
  expect(patchRoom(held, patches, room.now).settings).toEqual(room.view("cy").settings);
  room.must("ben", "round:start");
  expect(["ana", "ben"].map((id) => room.view(id).you.inRound)).toEqual([true, false]);
});

test("a host who may not skip the name filter may not skip it with a question or a clue", () => {
  const room = evening(["ana", "ben", "cy", "dee"], { game: "estimate", settings: { kinds: ["scale"] } });
  room.must("ana", "round:start");
  const { subjectId } = (room.view().round as any).question;
  expect(room.ask(subjectId, "round:act", { action: "clue", question: 1, text: "fuck" })).toBe(
    "invalid_move",
  );

  const lesson = evening(["teacher", "pupil"], { game: "estimate", options: { classroom: true } });
  lesson.must("teacher", "room:host", { playerId: "pupil" });
  expect(lesson.ask("pupil", "room:configure", { settings: { own: [{ ...own[0], text: "fuck" }] } })).toBe(
    "invalid_request",
  );
  lesson.must("pupil", "room:configure", { settings: { own } });
});
