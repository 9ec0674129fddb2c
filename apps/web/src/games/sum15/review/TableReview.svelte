<!-- @component One game, move by move, as minimax sees it. -->
<script lang="ts">
  import {
    labelOf,
    signOf,
    squareOf,
    targetOf,
    reviewPicks,
    ruleMessage,
    type Board as Tiles,
    type TableView,
  } from "@numberhall/rules/sum15";
  import type { ComponentProps } from "svelte";
  import { shownName } from "../../../app/names.ts";
  import { sentences, t } from "../../../app/text.ts";
  import StepControls from "../../../components/replay/StepControls.svelte";
  import Expression from "../../../ui/Expression.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import Sentence from "../../../ui/Sentence.svelte";
  import Board from "../Board.svelte";
  import NumberTile from "../NumberTile.svelte";
  import { spokenTile, tableText } from "../table.ts";

  const MARKS = {
    best: { icon: "check", tone: "mint" },
    fine: { icon: "minus", tone: "sun" },
    losing: { icon: "close", tone: "coral" },
  } as const;
  const SHAPES = [
    { spoken: "page.sum15.square.crosses", tone: "sky", path: "M6 6l12 12M18 6L6 18" },
    { spoken: "page.sum15.square.noughts", tone: "pink", path: "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14" },
  ] as const;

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
    const { headline, reason } = tableText(board, shown, youId ?? "", nameOf);
    if (shown.outcome || step === 0) return sentences(headline, reason);
    const picker = table.playerIds[step % 2 === 1 ? 0 : 1];
    return t("page.sum15.review.move", {
      step,
      you: picker === youId,
      name: nameOf(picker),
      value: labelOf(board, shown.picks.at(-1) ?? 0),
    });
  });
  const { picks } = $derived(shown);
  const line = $derived(shown.outcome?.line);
  const spoken = $derived(
    SHAPES.map((shape, seat) => {
      const held = picks.filter((_, at) => at % 2 === seat);
      return t(shape.spoken, { count: held.length, picks: held.map((value) => spokenTile(board, value)) });
    }),
  );
  const square = $derived(squareOf(board));
  const stroke = $derived(
    (square ?? []).flatMap((value, cell) =>
      line?.includes(value) ? [`${(cell % 3) + 0.5} ${Math.floor(cell / 3) + 0.5}`] : [],
    ),
  );
</script>

<div class="columns review">
  <div class="stack tight">
    {#if square}
      <!-- The game as the noughts and crosses that it is. -->
      <div
        class={["square", { relabelled: board !== "three" }]}
        dir="ltr"
        role="img"
        aria-label={sentences(t("page.sum15.square.title"), ...spoken)}
      >
        {#each square as value (value)}
          {const shape = $derived(picks.includes(value) ? SHAPES[picks.indexOf(value) % 2] : undefined)}
          <div class={["cell inset", { taken: shape }]} style:background={shape && `var(--${shape.tone})`}>
            <b><Expression expression={labelOf(board, value)} /></b>
            {#if shape}<svg class="pop" viewBox="0 0 24 24"><path d={shape.path} /></svg>{/if}
          </div>
        {/each}
        {#if line}<svg class="line" viewBox="0 0 3 3"><path d="M{stroke.join('L')}" /></svg>{/if}
      </div>
    {:else}
      <div class="board"><Board {board} table={shown} {playerOf} {youId} /></div>
    {/if}
    <StepControls bind:step {last} {caption} />
    <p class="muted">
      {#if square}
        <Sentence key="page.sum15.square.about" times={signOf(board) === "×"} target={targetOf(board)}>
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
            <bdi translate="no">{names[index % 2]}</bdi>
            <span class="pick"><NumberTile {board} {value} tone={index % 2 ? "pink" : "sky"} /></span>
            <span class="tag" style:background="var(--{tone})">
              <Icon name={icon} />
              {t("page.sum15.review.mark", { mark })}
            </span>
            {#if better}
              <small>
                {#if gaveUp}{t("page.sum15.review.gaveUp", { gaveUp })}{/if}
                <b>{t("page.sum15.review.better", { value: labelOf(board, better.value) })}</b>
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
    align-items: center;
    gap: 0.2rem min(0.6rem, 3vw);
    padding: 0.3rem min(0.6rem, 3vw) 0.4rem;
    display: flex;
    flex-wrap: wrap;
  }
  .pick {
    order: -1;
    font-size: 1.5rem;
    line-height: 1;
  }
  button bdi {
    max-width: 100%;
    font-weight: 500;
    flex: 1 1 0;
  }
  .tag {
    font-size: 0.9rem;
  }
  small {
    font-size: 0.9rem;
    width: 100%;
  }
  .square {
    position: relative;
    display: grid;
    grid-template: repeat(3, 1fr) / repeat(3, 1fr);
    gap: 0.3rem;
    width: min(100%, 15rem);
    margin-inline: auto;
    aspect-ratio: 1;
  }
  .square div {
    position: relative;
    padding: 0;
    border: 0.125rem solid var(--faint);
    font-size: min(1.8rem, 12vw);
  }
  .square .taken {
    --fraction-size: 0.8em;
    place-content: start;
    padding-inline: 0.3rem;
    border-color: var(--edge);
    color: var(--ink);
    font-size: 1rem;
  }
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    fill: none;
    stroke: var(--ink);
    stroke-width: 2.5;
    stroke-linecap: round;
  }
  .taken svg {
    padding: 12%;
  }
  .relabelled .taken svg {
    padding: 20%;
  }
  .line {
    stroke: var(--sun);
    stroke-width: 0.1;
    filter: drop-shadow(0 0 0.1rem var(--ink));
  }
</style>
