import type { PupilRound } from "@numberhall/protocol";
import { t } from "../../../app/text.ts";
import { lessonTitle } from "../../../components/lesson-title.ts";
import { GAMES } from "../../../games/registry.ts";

export function roundTitle({ homework, lesson, game }: PupilRound): string {
  return homework ?? (lesson ? lessonTitle(lesson) : t(GAMES[game].title));
}
