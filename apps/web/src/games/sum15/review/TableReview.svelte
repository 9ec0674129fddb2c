<!-- @component One game, move by move, as minimax sees it. -->
<script lang="ts">
  import { reviewPicks, ruleMessage, type Board as Tiles, type TableView } from "@numberhall/rules/sum15";
  import type { ComponentProps } from "svelte";
  import { shownName } from "../../../app/names.ts";
  import { sentences, t } from "../../../app/text.ts";
  import StepControls from "../../../components/replay/StepControls.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import Sentence from "../../../ui/Sentence.svelte";
  import Tile from "../../../ui/Tile.svelte";
  import Board from "../Board.svelte";
  import { tableText } from "../table.ts";
  import MagicSquare from "./MagicSquare.svelte";

  const MARKS = {
    best: { icon: "check", tone: "mint" },
    fine: { icon: "minus", tone: "sun" },
    losing: { icon: "close", tone: "coral" },
  } as const;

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

<div class="columns review">
  <div class="stack tight">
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
  {#if last > 0}
    <ol class="bare" aria-label={t("page.sum15.review.moves")}>
      {#each moves as { value, mark, gaveUp, better }, index (value)}
        {const { icon, tone } = $derived(MARKS[mark])}
        <li>
          <button
            class="list-button inset"
            type="button"
            aria-current={step === index + 1 ? "step" : undefined}
            onclick={() => (step = index + 1)}
          >
            <bdi class="truncated" translate="no">{names[index % 2]}</bdi>
            <span class="pick"><Tile tone={index % 2 ? "pink" : "sky"}>{value}</Tile></span>
            <span class="tag" style:background="var(--{tone})">
              <Icon name={icon} />
              {t("page.sum15.review.mark", { mark })}
            </span>
            {#if better}
              <small>
                {#if gaveUp}{t("page.sum15.review.gaveUp", { gaveUp })}{/if}
                <b>{t("page.sum15.review.better", { value: better.value })}</b>
                {t(better.message)}
              </small>
            {/if}
          </button>
        </li>
      {/each}
    </ol>
  {:else}
    <p>{t("page.sum15.review.noPicks")}</p>
  {/if}
</div>

<style>
  .review {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    gap: 1rem 1.5rem;
  }
  .board {
    width: min(100%, 16rem);
    margin-inline: auto;
  }
  .muted {
    font-size: 0.95rem;
  }
  li + li {
    margin-top: 0.25rem;
  }
  button {
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.2rem 0.6rem;
    padding: 0.3rem 0.6rem 0.4rem;
  }
  .pick {
    order: -1;
    font-size: 1.2rem;
  }
  button bdi {
    justify-self: start;
    max-width: 100%;
    font-weight: 500;
  }
  .tag {
    font-size: 0.9rem;
  }
  small {
    grid-column: 1 / -1;
    font-size: 0.9rem;
  }
</style>
