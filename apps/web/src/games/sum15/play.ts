import { shownName, type RoomOf } from "@numberhall/protocol";
import { RULE_TEXT } from "@numberhall/rules";
import { playerIn } from "../../components/players.ts";
import type { GameParts } from "../game.ts";
import { amend } from "./amend.ts";
import HowToPlay from "./HowToPlay.svelte";
import MoreSettings from "./MoreSettings.svelte";
import Round from "./Round.svelte";
import Settings from "./Settings.svelte";

function summary(room: RoomOf<"sum15">): string[] {
  const seats = room.round?.playerIds.map((id) => shownName(playerIn(room, id)));
  const pairing = room.options.pairing === "all" ? ["Everyone is paired up"] : [];
  return [RULE_TEXT[room.settings.rule], ...(seats ? [seats.join(" against ")] : pairing)];
}

export const sum15Parts: GameParts<"sum15"> = {
  summary,
  prompt: ({ round, you }) => (round?.turn === you.id ? "Your turn!" : null),
  amend,
  Settings,
  MoreSettings,
  Round,
  HowToPlay,
};
