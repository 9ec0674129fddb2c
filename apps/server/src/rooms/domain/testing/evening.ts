// A room with no server round it: requests, presence and time go straight to the pure code.

import { assembleRoom } from "@numberhall/protocol";
import { REQUESTS } from "@numberhall/protocol/schemas";
import { seededRandom } from "@numberhall/rules";
import { chooseGuess } from "@numberhall/rules/guess";
import { expect } from "vitest";
import { rowsOf } from "../../../results/export.ts";
import { decideCommand } from "../commands.ts";
import { Draft } from "../draft.ts";
import { dueAt, runDue } from "../due.ts";
import { eraseMember, followName } from "../identity.ts";
import { setPresence, walkOff } from "../seats.ts";
import { readSetup } from "../setup.ts";
import { seatedMember } from "../members.ts";
import { RoomViews } from "../views.ts";

/** Players are known by id, which is also their name. The first is the host. */
export function evening(
  ids,
  { game = "guess", settings = {}, options = {}, isPublic = false, seed = 7, ...rest }: any = {},
) {
  const random = seededRandom(seed);
  let now = 1_800_000_000_000;
  let state = null;
  const step = (work) => {
    const draft = new Draft(state, { now, servingSince: 0, random });
    const result = work(draft);
    state = draft.state;
    return result;
  };
  const room = {
    get state() {
      return state;
    },
    /** All that has left the room for the stores. */
    recorded: [],
    get now() {
      return now;
    },
    /** The error's code, or "ok". */
    ask(id, name, payload = {}) {
      const parsed = REQUESTS[name].parse({ code: "BKTRW", round: state.round?.number ?? 0, ...payload });
      const outcome = step((draft) => draft.attempt(() => decideCommand(draft, id, name, parsed)));
      if (outcome.ok) room.present(id, true);
      return outcome.ok ? "ok" : outcome.error.code;
    },
    must: (id, name, payload) => expect(room.ask(id, name, payload)).toBe("ok"),
    join: (id, payload = {}) => room.ask(id, "room:join", { name: id, ...payload }),
    present: (id, held) => step((draft) => setPresence(draft, id, "server", held)),
    /** Goes to another page, as Back does. */
    walkOff(id) {
      step((draft) => walkOff(draft, id));
      room.present(id, false);
    },
    erase: (id) => step((draft) => eraseMember(draft, id, now)),
    /** Takes a name on Your page, or in another room. */
    renameElsewhere: (id, name) => step((draft) => followName(draft, id, name, ++now)),
    /** Tries something out, and then puts the room back as it was. */
    suppose(work) {
      const before = [state, now];
      work();
      [state, now] = before;
    },
    /** Runs due work only when the room asks for it, as a server would. */
    pass(ms) {
      const end = now + ms;
      for (;;) {
        room.recorded.push(...state.unrecorded);
        step(
          (draft) =>
            state.unrecorded.length &&
            draft.emit({ type: "recorded", ids: state.unrecorded.map(({ id }) => id) }),
        );
        if (state.expired || dueAt(state) > end) break;
        const before = state;
        now = Math.max(now, dueAt(state));
        step(runDue);
        expect(state, "work that is due must change the room").not.toBe(before);
      }
      now = end;
    },
    view(id = state.hostId, follow = null) {
      const views = new RoomViews(state);
      return assembleRoom(
        views.shared(seatedMember(state, id)),
        views.own(seatedMember(state, id), follow),
        now,
      );
    },
    solve(id) {
      while (room.view(id).round.standing.status === "guessing") {
        room.must(id, "round:move", { value: chooseGuess(room.view(id).round, "perfect", random) });
      }
    },
  };
  const setup = readSetup({ game, settings: { countdownSeconds: 0, ...settings }, options });
  step((draft) =>
    draft.create({ ...setup.value, code: "BKTRW", createKey: null, public: isPublic, ...rest }),
  );
  for (const id of ids) expect(room.join(id)).toBe("ok");
  return room;
}

export const WIDE = { difficulty: "custom", min: 1, max: 1_000_000_000, maxAttempts: 100 };

export const resultRows = (results) => results.flatMap((result) => rowsOf(result));
