<!-- @component One game, move by move, as minimax sees it. -->
<script lang="ts">
  import { shownName } from "@numberhall/protocol";
  import { reviewPicks, RULE_TEXT, type Rule, type TableView } from "@numberhall/rules";
  import type { ComponentProps } from "svelte";
  import StepControls from "../../../components/replay/StepControls.svelte";
  import Board from "../Board.svelte";
  import { tableText } from "../wording.ts";
  import MagicSquare from "./MagicSquare.svelte";
  import MoveList from "./MoveList.svelte";

  interface Props extends Pick<ComponentProps<typeof Board>, "playerOf" | "youId"> {
    rule: Rule;
    table: TableView;
    /** A replay opens before the first move, and a review after the last. */
    fromStart?: boolean;
  }

  let { rule, table, playerOf, youId, fromStart = false }: Props = $props();
  const last = $derived(table.picks.length);
  let step = $derived(fromStart ? 0 : last);
  const nameOf = (id: string): string => shownName(playerOf(id));
  const names = $derived(table.playerIds.map((id) => (id === youId ? "You" : nameOf(id))));
  const moves = $derived(reviewPicks(rule, table.picks));
  const shown = $derived({
    ...table,
    picks: table.picks.slice(0, step),
    outcome: step === last ? table.outcome : undefined,
  });
  const caption = $derived.by(() => {
    const { headline, reason } = tableText(shown, youId ?? "", nameOf);
    if (shown.outcome || step === 0) return `${headline} ${reason}`;
    return `Move ${step}: ${names[(step - 1) % 2]} picked ${shown.picks.at(-1)}.`;
  });
</script>

<div class="review">
  <div class="stack">
    {#if rule === "three"}
      <MagicSquare picks={shown.picks} line={shown.outcome?.line} />
    {:else}
      <div class="board"><Board table={shown} {playerOf} {youId} /></div>
    {/if}
    <StepControls bind:step {last} {caption} />
    <p class="muted">
      {#if rule === "three"}
        <b>Sum-15 is noughts and crosses in disguise.</b> Every row, column and diagonal of this square adds
        up to 15. Crosses: <bdi>{names[0]}</bdi>. Noughts: <bdi>{names[1]}</bdi>.
      {:else}{RULE_TEXT[rule]}{/if}
    </p>
  </div>
  {#if last > 0}<MoveList {moves} {names} bind:step />{:else}<p>The game ended before the first pick.</p>{/if}
</div>

<style>
  .review {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    align-items: start;
    gap: 1rem 1.5rem;
  }
  .stack {
    --gap: 0.6rem;
  }
  .board {
    width: min(100%, 16rem);
    margin-inline: auto;
  }
  .muted {
    font-size: 0.95rem;
  }
</style>
