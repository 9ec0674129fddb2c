import { shownName, type RoomOf } from "@numberhall/protocol";
import { ruleMessage } from "@numberhall/rules/sum15";
import { t } from "../../app/text.ts";
import { playerIn } from "../../components/players.ts";
import type { PlayParts } from "../game.ts";
import { amend } from "./amend.ts";
import HowToPlay from "./HowToPlay.svelte";
import MoreSettings from "./MoreSettings.svelte";
import Round from "./Round.svelte";
import Settings from "./Settings.svelte";

function summary(room: RoomOf<"sum15">): string[] {
  const rule = t(ruleMessage(room.settings.rule));
  if (!room.round) return room.options.pairing === "all" ? [rule, t("page.sum15.summary.paired")] : [rule];
  const nameOf = (id: string): string => shownName(playerIn(room, id));
  const [first, second] = room.round.playerIds;
  return [rule, t("page.sum15.summary.seats", { first: nameOf(first), second: nameOf(second) })];
}

export default {
  summary,
  prompt: ({ round, you }) => (round?.turn === you.id ? t("page.sum15.prompt") : null),
  amend,
  Settings,
  MoreSettings,
  Round,
  HowToPlay,
} satisfies PlayParts<"sum15">;
