import { shownName as withTag, type Player } from "@numberhall/protocol";
import { wordsOfGenerated } from "@numberhall/rules";
import { t, withoutMarks } from "./text.ts";

/** A generated name in this page's language. Any other name is shown as it is. */
export function nameText(name: string): string {
  const words = wordsOfGenerated(name);
  if (!words) return name;
  const animal = t("page.names.animal", words);
  if (!words.adjective) return withoutMarks(t("page.names.bot", { animal }));
  const gender = t("page.names.gender", words);
  const adjective = t("page.names.adjective", { adjective: words.adjective, gender });
  return withoutMarks(t("page.names.generated", { adjective, animal }));
}

/** Whether this is a name that was handed out, which its player may never have chosen. */
export function isGenerated(name: string): boolean {
  return wordsOfGenerated(name) !== null;
}

/** "Sam", "Sam (2)". */
export function shownName({ name, tag }: Pick<Player, "name" | "tag">): string {
  return withTag({ name: nameText(name), tag });
}
