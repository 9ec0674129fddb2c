<script lang="ts">
  import Lazy from "../../ui/Lazy.svelte";
  import type { RoundProps } from "../game.ts";
  import { boardQueryOf } from "./counted-for.ts";
  import Guessing from "./Guessing.svelte";
  import Outcome from "./Outcome.svelte";
  import Rivals from "./Rivals.svelte";
  import Standings from "./Standings.svelte";
  import Watching from "./Watching.svelte";

  let { room, round, next, aside }: RoundProps<"guess"> = $props();
  const over = $derived(room.phase === "results");
  const racing = $derived(!over && room.you.inRound);
  const guessing = $derived(!over && round.standing?.status === "guessing");
  const board = $derived(round.listed && !room.match.kind && boardQueryOf(round));
</script>

<div
  class={[
    "columns",
    { guessing, alone: room.challenge ?? (racing && round.racing === 1 && room.match.rounds === 1) },
  ]}
>
  <div class="stack">
    {#if guessing}
      <Guessing {room} {round} />
    {:else if over || round.standing}
      <Outcome {room} {round} {over}>{@render next()}</Outcome>
      <Rivals {room} {round} />
    {:else}
      <Watching {room} {round} />
    {/if}
    {#if !racing}{@render aside()}{/if}
  </div>
  <div class="stack">
    {#if round.racing > 1 || !room.you.inRound}<Standings {room} {round} {over} />{/if}
    {#if racing}{@render aside()}{/if}
    {#if over && board}
      <Lazy
        load={() => import("./records/BoardPanel.svelte")}
        props={{ query: board, group: room.group?.id }}
      />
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
