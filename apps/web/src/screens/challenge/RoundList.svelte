<!-- @component A challenge's rounds, with the points for those that are over. -->
<script lang="ts">
  import type { RoomChallenge } from "@numberhall/protocol";
  import { pointsOf, type PlayedRound } from "@numberhall/rules";
  import { t } from "../../app/text.ts";
  import Tile from "../../ui/Tile.svelte";
  import { toneAt } from "../../ui/tones.ts";
  import { kindTitle } from "./rounds.ts";

  let { challenge }: { challenge: Pick<RoomChallenge, "rounds"> & { played: readonly PlayedRound[] } } =
    $props();
</script>

<ol class="bare">
  {#each challenge.rounds as { game, settings, intro }, index (index)}
    {const played = $derived(challenge.played[index])}
    <li class="inline">
      <Tile tone={toneAt(index + 2)} tilt={index % 2 ? 4 : -4}>{index + 1}</Tile>
      <span>
        <b>{kindTitle({ game, settings })}</b>
        {#if intro && !played}<small>{t(intro)}</small>{/if}
      </span>
      {#if played}
        {const points = $derived(pointsOf(played))}
        <b>{t("page.daily.points", { solved: played.solved || points > 0, points })}</b>
      {/if}
    </li>
  {/each}
</ol>

<style>
  li {
    padding-block: 0.25rem;
    font-size: 1.1rem;
    text-align: start;
    flex-wrap: wrap;
  }
  span {
    display: grid;
    flex: 1 1 0;
    line-height: 1.2;
    max-width: 100%;
  }
</style>
