// What an exercise is called wherever rounds are listed or chosen.

import { exerciseNamed, topicTitle } from "@numberhall/rules";
import { t } from "../../app/text.ts";
import { GAMES } from "../../games/registry.ts";
import type { Tone } from "../../ui/tones.ts";

export interface RoundLabel {
  title: string;
  note: string;
  tone: Tone;
}

export function roundLabel(name: string): RoundLabel {
  const exercise = exerciseNamed(name);
  if (!exercise) return { title: name, note: "", tone: "coral" };
  const { title, topic, level, game, isAuto } = exercise;
  if (isAuto) return { title: t(topicTitle(topic)), note: t("page.rounds.ownLevel"), tone: "sun" };
  return {
    title: t(title),
    note: t("page.rounds.note", { game: t(GAMES[game].title), topic: t(topicTitle(topic)), level }),
    tone: GAMES[game].tone,
  };
}
