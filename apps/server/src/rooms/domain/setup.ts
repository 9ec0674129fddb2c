import { DEFAULT_OPTIONS, type Parsed } from "@numberhall/protocol";
import { accept, gameNamed, isLevel, refuse, type Decision } from "@numberhall/rules";
import { isSeated, presentMembers } from "./members.ts";
import type { Draft } from "./draft.ts";
import { generateName } from "../../players/names.ts";
import { admit, DONE } from "./seats.ts";
import { runningRound, type Setup } from "./state.ts";

/** Changing one of these, like the game or its settings, abandons the match. */
const MATCH_OPTIONS = ["rounds", "mixed", "pairing", "practice"] as const;

export function readSetup({
  game,
  settings,
  options,
}: Pick<Parsed<"room:create">, "game" | "settings" | "options">): Decision<Setup> {
  const parsed = gameNamed(game).parseSettings(settings ?? {});
  return parsed.ok
    ? accept({ game, settings: parsed.value, options: { ...DEFAULT_OPTIONS, ...options } })
    : parsed;
}

export function configure(draft: Draft, change: Parsed<"room:configure">): Decision<undefined> {
  const { room } = draft;
  const game = change.game ?? room.game;
  const options = { ...room.options, ...change.options };
  const parsed =
    change.settings || game !== room.game
      ? gameNamed(game).parseSettings(change.settings ?? {})
      : accept(room.settings);
  if (!parsed.ok) return parsed;
  const settings = parsed.value;

  const newMatch =
    game !== room.game ||
    JSON.stringify(settings) !== JSON.stringify(room.settings) ||
    MATCH_OPTIONS.some((name) => options[name] !== room.options[name]);
  if (newMatch && runningRound(room)) return refuse("wrong_phase", "error.round.endBeforeChange");
  if (newMatch && room.phase === "results") draft.emit({ type: "lobby" });
  draft.emit({ type: "configure", game, settings, options });

  if (options.names === "generated" && room.options.names === "typed") {
    for (const { id } of room.members.filter((member) => isSeated(member) && !isLevel(member.kind))) {
      draft.emit({ type: "rename", id, name: generateName(draft.moment.random), byHost: false });
    }
  }
  if (options.lateJoin && !room.options.lateJoin) for (const { id } of presentMembers(room)) admit(draft, id);
  return DONE;
}
