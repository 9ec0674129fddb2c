<!-- @component The round's points so far, in a strip. A reveal's are added only once its truth is out. -->
<script lang="ts">
  import { flip } from "svelte/animate";
  import { shownName } from "../../app/names.ts";
  import { motionMs } from "../../app/preferences.svelte.ts";
  import { formatNumber, t } from "../../app/text.ts";
  import { countsAccuracy, playerIn } from "../../components/players.ts";
  import Avatar from "../../ui/Avatar.svelte";
  import type { InRound } from "../game.ts";

  const MOST = 8;

  let {
    room,
    round,
    youId,
    isHeldBack = false,
  }: InRound<"estimate"> & { youId?: string; isHeldBack?: boolean } = $props();
  const rows = $derived(
    round.standings
      .filter(({ status }) => status !== "out")
      .map(({ playerId, points, gained = 0 }) => ({ playerId, points: points - (isHeldBack ? gained : 0) }))
      .sort((a, b) => b.points - a.points)
      // From one question to the next, a pupil's points would show how far off they were.
      .filter(({ playerId }, index) => playerId === youId || (round.company !== "pupils" && index < MOST)),
  );
</script>

{#if rows.length > 0 && !countsAccuracy(room)}
  <ol class="bare row centred" aria-label={t("page.estimate.results.points")}>
    {#each rows as { playerId, points } (playerId)}
      {const player = $derived(playerIn(room, playerId))}
      <li class={["middle", { yours: playerId === youId }]} animate:flip={{ duration: motionMs(600) }}>
        <Avatar {player} />
        <span class="visually-hidden">{shownName(player)}</span>
        {#key points}<b class="pop">{formatNumber(points)}</b>{/key}
      </li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    gap: 0.3em;
    font-size: min(0.85em, 5vw);
  }
  li {
    gap: 0.25em;
    padding: 0.1em;
    padding-inline-end: 0.55em;
    border-radius: 1.1em;
    background: var(--sunken);
  }
  .yours {
    box-shadow: 0 0 0 0.12em var(--link);
  }
</style>
