<script lang="ts">
  import { isRanked } from "@numberhall/rules/guess";
  import Lazy from "../../ui/Lazy.svelte";
  import type { RoundProps } from "../game.ts";
  import Guessing from "./Guessing.svelte";
  import MixedSuggestion from "./MixedSuggestion.svelte";
  import Outcome from "./Outcome.svelte";
  import Standings from "./Standings.svelte";
  import Watching from "./Watching.svelte";

  let { room, round, next, aside }: RoundProps<"guess"> = $props();
  const over = $derived(room.phase === "results");
  const racing = $derived(!over && room.you.inRound);
  const guessing = $derived(!over && round.standing?.status === "guessing");
  const difficulty = $derived(isRanked(round.difficulty) ? round.difficulty : undefined);
</script>

<div class={["columns", { guessing, alone: racing && round.racing === 1 && room.match.rounds === 1 }]}>
  <div class="stack">
    {#if guessing}
      <Guessing {room} {round} />
    {:else if over || round.standing}
      <Outcome {round} {over}>{@render next()}</Outcome>
    {:else}
      <Watching {room} {round} />
    {/if}
    {#if !racing}{@render aside()}{/if}
  </div>
  <div class="stack">
    {#if round.racing > 1 || !room.you.inRound}<Standings {room} {round} {over} />{/if}
    {#if racing}{@render aside()}{:else if over}<MixedSuggestion {room} {round} />{/if}
    {#if over && round.listed}
      <Lazy load={() => import("./records/BoardPanel.svelte")} props={{ difficulty }} />
    {/if}
  </div>
</div>

<style>
  .alone {
    width: min(100%, 32rem);
    margin-inline: auto;
  }
  /* A phone on its side needs its whole width for the card and the pad. */
  @media (max-height: 30rem) and (min-width: 36rem) {
    .guessing {
      grid-template-columns: minmax(0, 1fr);
      width: 100%;
    }
  }
</style>
