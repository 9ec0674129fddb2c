// The host's one control that moves on from whatever is happening.

import type { Parsed, Skip } from "@numberhall/protocol";
import { DONE, EVERYONE, gameNamed, isInLanes, refuse, type Decision } from "@numberhall/rules";
import type { Draft } from "./draft.ts";
import { endIntroduction } from "./introductions.ts";
import { onRoomClock } from "./pauses.ts";
import { startRound } from "./rounds.ts";
import type { RoomState, Round, Seated } from "./state.ts";

const MOVED_ON = refuse("stale_round", "error.round.movedOn");

export function skipIn({ phase, round, game, match, lesson }: RoomState): Skip | undefined {
  if (phase === "countdown") return round?.readyIds && "introduction";
  if (phase === "playing" && round && isInLanes(round.play)) return "round";
  if (phase === "playing" && gameNamed(game).clocks.skip) return "stage";
  if (phase === "playing") return (match.kinds ?? lesson) ? "round" : undefined;
  return phase === "results" && !match.over ? "results" : undefined;
}

function stageEndsAt({ game }: Draft, { play, pausedMs }: Round): number | null {
  return onRoomClock(game.views(play).own(EVERYONE, null), pausedMs).endsAt;
}

export function skip(draft: Draft, asked: Parsed<"round:skip">, host: Seated): Decision<undefined> {
  const { room, game } = draft;
  const [{ round }, skips] = [room, skipIn(room)];
  if (!round) return refuse("wrong_phase", "error.round.none");
  if (asked.round !== round.number || (asked.skips ?? skips) !== skips) return MOVED_ON;
  if (!skips) return refuse("wrong_phase", "error.round.nothingToSkip");
  if (skips === "stage" && asked.endsAt !== undefined && asked.endsAt !== stageEndsAt(draft, round))
    return MOVED_ON;

  if (room.pause) draft.emit({ type: "resume-room" });
  if (skips === "results") return startRound(draft);
  if (skips === "introduction") endIntroduction(draft);
  else draft.play(game.clocks.skip?.(round.play, draft.gameMoment) ?? game.stop(round.play, host.id));
  return DONE;
}
