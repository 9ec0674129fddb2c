<!-- @component What is going on in a group, and what a member can do now. -->
<script lang="ts">
  import type { Group } from "@numberhall/protocol";
  import { t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";
  import PlayerName from "../../ui/PlayerName.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import Challenges from "./Challenges.svelte";
  import Lessons from "./class/Lessons.svelte";
  import { memberIn, openRoom, organises, roomsFor, titleOf } from "./group.ts";
  import GroupInvite from "./GroupInvite.svelte";
  import Matches from "./Matches.svelte";
  import RoomButton from "./RoomButton.svelte";

  let { group }: { group: Group } = $props();
  const here = $derived(group.members.filter((member) => member.here));
  const teaches = $derived(group.kind === "class" && group.you.owner);
  const isAlone = $derived(group.members.length === 1);
</script>

<div class="columns">
  <div class="stack">
    {#each roomsFor(group) as room (room.code)}<RoomButton {group} {room} />{/each}
    <Spoken text={group.rooms[0] && t("page.group.roomOpen", { title: titleOf(group.rooms[0]) })} />
    {#if isAlone && teaches}
      <Button tone="sun" size="large" icon="plus" href="g/{group.id}/members">{t("page.roster.add")}</Button>
    {:else if isAlone}
      <GroupInvite {group} />
    {/if}
    {#if teaches}
      <Lessons {group} />
    {:else if organises(group)}
      <Button
        tone={group.rooms.length > 0 || isAlone ? "plain" : "sun"}
        size="large"
        icon="party"
        onclick={() => openRoom(group)}
      >
        {t("page.group.openRoom")}
      </Button>
    {:else if group.rooms.length === 0}
      <p class="card centred">{t("page.group.noLesson")}</p>
    {/if}
    {#if !teaches}<Challenges {group} />{/if}
  </div>
  <div class="stack">
    <section class="card stack">
      <h2>{t("page.group.here", { count: here.length, of: group.members.length })}</h2>
      <ul class="bare row" aria-label={t("page.lobby.whoIsHere")}>
        {#each here as { playerId: id } (id)}
          <li class="pop"><PlayerName player={memberIn(group, id)} you={id === group.you.playerId} /></li>
        {/each}
      </ul>
    </section>
    {#if teaches}<Challenges {group} />{/if}
    <Matches {group} />
  </div>
</div>

<style>
  li {
    max-width: 100%;
  }
</style>
