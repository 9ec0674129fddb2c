<script lang="ts">
  import { formatNumber, t } from "../../../app/text.ts";
  import Winners from "../../../components/big-screen/Winners.svelte";
  import ReplayLoader from "../../../components/replay/ReplayLoader.svelte";
  import Sentence from "../../../ui/Sentence.svelte";
  import Tile from "../../../ui/Tile.svelte";
  import type { StageProps } from "../../game.ts";
  import RoomReview from "../review/RoomReview.svelte";
  import { firstFinishers } from "./finishers.ts";

  let { room, round, beside }: StageProps<"guess"> = $props();
  const leaders = $derived(firstFinishers(room, round));
</script>

{#if !beside}
  <Winners contest="round" {leaders}>
    <p>
      {#if round.secrets === "shared" && round.secret !== undefined}
        {const value = $derived(formatNumber(round.secret))}
        <Sentence key="page.guess.bigScreen.secret">
          {#snippet secret()}<span><Tile tone="mint" tilt={-3}>{value}</Tile></span>{/snippet}
        </Sentence>
      {:else}
        {t("page.guess.outcome.ownSecrets")}
      {/if}
    </p>
  </Winners>
{/if}
<section class="card">
  <ReplayLoader id={round.replayId}>
    {#snippet children({ round: race })}
      {#if race.game === "guess"}<RoomReview {race} />{/if}
    {/snippet}
  </ReplayLoader>
</section>

<style>
  p {
    font-size: 1.3rem;
    font-weight: 500;
  }
  span {
    font-size: 2rem;
    vertical-align: middle;
  }
  section {
    --spread-height: 7rem;
    --paths-height: 9rem;
    display: flex;
    flex: 4;
    flex-direction: column;
    justify-content: center;
    padding-block: 1rem;
  }
</style>
