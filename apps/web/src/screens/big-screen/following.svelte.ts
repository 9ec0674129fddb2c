import type { Room } from "@numberhall/protocol";
import { router } from "../../app/router.svelte.ts";
import { LiveGroup } from "../../components/live-group.svelte.ts";
import { ownGroup } from "../../components/membership.svelte.ts";

/** Takes a teacher's big screen to the next room that they open for the class. Left behind, it would keep pupils there too. */
export function followTeacher(room: () => Room): void {
  const live = new LiveGroup(() =>
    room().policy.followsRoster && room().you.may.includes("configure") ? ownGroup(room())?.id : undefined,
  );
  /** The rooms that were open already. The teacher chose this one among them. */
  let earlier: string[] | undefined;
  $effect(() => {
    if (!live.group) return;
    const { rooms, you } = live.group;
    earlier ??= [room().code, ...rooms.map(({ code }) => code)];
    const [latest] = rooms;
    if (latest?.hostId === you.playerId && !earlier.includes(latest.code))
      router.go(`screen/${latest.code}`, { replace: true });
  });
}
