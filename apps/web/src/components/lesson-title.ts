import type { LessonName } from "@numberhall/protocol";
import { t } from "../app/text.ts";

export function lessonTitle({ id, title }: LessonName): string {
  return title ?? t("page.lessons.shipped", { id });
}
