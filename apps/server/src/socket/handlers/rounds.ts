import { t } from "@numberhall/messages";
import type { RequestName } from "@numberhall/protocol";
import type { AnyGame } from "@numberhall/rules";
import { decideCommand } from "../../rooms/domain/commands.ts";
import { memberOf } from "../../rooms/domain/members.ts";
import { advise } from "../../rooms/domain/rounds.ts";
import { decideInRoom, type Handlers } from "./caller.ts";
import { runAndShow } from "./rooms.ts";

export const ROUND_HANDLERS: Handlers<Extract<RequestName, `round:${string}`>> = {
  async "round:move"(caller, payload) {
    const decided = await decideInRoom(caller, payload.code, { watch: true }, (draft) =>
      decideCommand(draft, caller.playerId, "round:move", payload),
    );
    if (!decided.ok) return decided;
    caller.services.monitor.counts.moves++;
    const { you, now, room } = decided.value.room.showMover(caller);
    return { ok: true, result: decided.value.outcome as AnyGame["result"], you, now, room };
  },
  "round:start": (caller, payload) => runAndShow(caller, "round:start", payload),
  "round:act": (caller, payload) => runAndShow(caller, "round:act", payload),
  "round:resign": (caller, payload) => runAndShow(caller, "round:resign", payload),
  "round:end": (caller, payload) => runAndShow(caller, "round:end", payload),
  "round:unclock": (caller, payload) => runAndShow(caller, "round:unclock", payload),
  async "round:advise"(caller, { code, round }) {
    const decided = await decideInRoom(caller, code, { watch: false }, (draft) => {
      const member = memberOf(draft.state, caller.playerId);
      return member.ok ? advise(draft.room, caller.playerId, round) : member;
    });
    if (!decided.ok) return decided;
    const advice = decided.value.outcome;
    return { ok: true, advice: { ...advice, reason: t(advice.message) } };
  },
};
