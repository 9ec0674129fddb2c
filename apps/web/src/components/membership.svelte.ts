// A room that was kept as a group has guests, who are invited to that group and see nothing of it until they accept.

import type { Room } from "@numberhall/protocol";
import { untrack } from "svelte";
import { session } from "../app/session.svelte.ts";

/** What the server last said about this player and the group of the room that is shown. */
let known = $state.raw<{ groupId: string; isMember: boolean; isInvited: boolean }>();

/** The room's group, if the viewer is in it. */
export function ownGroup({ group, invite }: Room): Room["group"] {
  return !invite || (known?.groupId === group?.id && known?.isMember) ? group : undefined;
}

/** The room's invitation, while it works and the viewer has not accepted it. */
export function openInvitation({ group, invite }: Room): Room["invite"] {
  return known?.groupId === group?.id && known?.isInvited ? invite : undefined;
}

/** The invitation was accepted, or has turned out to work no more. */
export function closeInvitation(isMember: boolean): void {
  known &&= { ...known, isMember, isInvited: false };
}

async function ask(groupId: string, code: string): Promise<void> {
  const { client } = session;
  const peek = await client.request("group:peek", { code });
  // An owner may have replaced the invitation's code since, and those who had accepted are still members.
  const listed = peek.ok ? null : await client.request("group:list", {});
  if (client !== session.client || client.room?.group?.id !== groupId) return;
  const isMember = peek.ok ? !!peek.id : !!listed?.ok && listed.groups.some(({ id }) => id === groupId);
  known = { groupId, isMember, isInvited: peek.ok && !isMember };
}

/** While a component lives, keeps `ownGroup` and `openInvitation` current for its room. */
export function watchMembership(room: () => Room): void {
  const code = $derived(room().invite?.code);
  $effect(() => {
    const groupId = untrack(() => room().group?.id);
    if (!code || !groupId) return;
    const refresh = (): void => void (document.hidden || ask(groupId, code));
    void ask(groupId, code);
    // They may have accepted in another tab.
    document.addEventListener("visibilitychange", refresh);
    return () => {
      document.removeEventListener("visibilitychange", refresh);
      known = undefined;
    };
  });
}
