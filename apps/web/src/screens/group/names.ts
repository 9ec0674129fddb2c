import type { Group } from "@numberhall/protocol";
import { nameText } from "../../app/names.ts";
import { dateText, t } from "../../app/text.ts";
import type { Named } from "../../components/players.ts";

export function playerIn({ members }: Group, id = ""): Named {
  return {
    id,
    name: nameText(members.find(({ playerId }) => playerId === id)?.name ?? t("page.group.formerMember")),
    bot: false,
  };
}

/** Whether they may open rooms and set challenges. */
export function organises({ kind, you }: Group): boolean {
  return kind === "friends" || you.owner;
}

export function whenText(at: number): string {
  return dateText(at, {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
}
