<!-- @component One game, move by move, as minimax sees it. -->
<script lang="ts">
  import { reviewPicks, ruleMessage, type Board as Tiles, type TableView } from "@numberhall/rules/sum15";
  import type { ComponentProps } from "svelte";
  import { shownName } from "../../../app/names.ts";
  import { sentences, t } from "../../../app/text.ts";
  import StepControls from "../../../components/replay/StepControls.svelte";
  import Sentence from "../../../ui/Sentence.svelte";
  import Board from "../Board.svelte";
  import { tableText } from "../wording.ts";
  import MagicSquare from "./MagicSquare.svelte";
  import MoveList from "./MoveList.svelte";

  interface Props extends Pick<ComponentProps<typeof Board>, "playerOf" | "youId"> {
    board: Tiles;
    table: TableView;
    /** A replay opens before the first move, and a review after the last. */
    fromStart?: boolean;
  }

  let { board, table, playerOf, youId, fromStart = false }: Props = $props();
  const last = $derived(table.picks.length);
  let step = $derived(fromStart ? 0 : last);
  const nameOf = (id: string): string => shownName(playerOf(id));
  const names = $derived(table.playerIds.map((id) => (id === youId ? t("page.players.self") : nameOf(id))));
  const moves = $derived(reviewPicks(board, table.picks));
  const shown = $derived({
    ...table,
    picks: table.picks.slice(0, step),
    outcome: step === last ? table.outcome : undefined,
  });
  const caption = $derived.by(() => {
    const { headline, reason } = tableText(shown, youId ?? "", nameOf);
    if (shown.outcome || step === 0) return sentences(headline, reason);
    const picker = table.playerIds[step % 2 === 1 ? 0 : 1];
    return t("page.sum15.review.move", {
      step,
      you: picker === youId,
      name: nameOf(picker),
      value: shown.picks.at(-1) ?? 0,
    });
  });
</script>

<div class="review">
  <div class="stack">
    {#if board === "three"}
      <MagicSquare picks={shown.picks} line={shown.outcome?.line} />
    {:else}
      <div class="board"><Board {board} table={shown} {playerOf} {youId} /></div>
    {/if}
    <StepControls bind:step {last} {caption} />
    <p class="muted">
      {#if board === "three"}
        <Sentence key="page.sum15.square.about">
          {#snippet crosses()}<bdi translate="no">{names[0]}</bdi>{/snippet}
          {#snippet noughts()}<bdi translate="no">{names[1]}</bdi>{/snippet}
        </Sentence>
      {:else}{t(ruleMessage(board))}{/if}
    </p>
  </div>
  {#if last > 0}<MoveList {moves} {names} bind:step />{:else}<p>{t("page.sum15.review.noPicks")}</p>{/if}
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
