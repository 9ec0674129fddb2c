<!-- @component A game of Sum-15 as the noughts and crosses that it is. -->
<script lang="ts">
  import { MAGIC_SQUARE, type Picks } from "@numberhall/rules/sum15";
  import { sentences, t } from "../../../app/text.ts";

  const SHAPES = [
    { spoken: "page.sum15.square.crosses", tone: "sky", path: "M6 6l12 12M18 6L6 18" },
    { spoken: "page.sum15.square.noughts", tone: "pink", path: "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14" },
  ] as const;

  let { picks, line }: { picks: Picks; line?: number[] } = $props();
  const spoken = $derived(
    SHAPES.map((shape, seat) => {
      const held = picks.filter((_, at) => at % 2 === seat);
      return t(shape.spoken, { count: held.length, picks: held });
    }),
  );
  const stroke = $derived(
    MAGIC_SQUARE.flatMap((value, cell) =>
      line?.includes(value) ? [`${(cell % 3) + 0.5} ${Math.floor(cell / 3) + 0.5}`] : [],
    ),
  );
</script>

<div class="square" dir="ltr" role="img" aria-label={sentences(t("page.sum15.square.title"), ...spoken)}>
  {#each MAGIC_SQUARE as value (value)}
    {const shape = $derived(picks.includes(value) ? SHAPES[picks.indexOf(value) % 2] : undefined)}
    <div class={["cell inset", { taken: shape }]} style:background={shape && `var(--${shape.tone})`}>
      <b>{value}</b>
      {#if shape}<svg class="pop" viewBox="0 0 24 24"><path d={shape.path} /></svg>{/if}
    </div>
  {/each}
  {#if line}<svg class="line" viewBox="0 0 3 3"><path d="M{stroke.join('L')}" /></svg>{/if}
</div>

<style>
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
    font-size: 1.8rem;
  }
  .square .taken {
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
  .line {
    stroke: var(--sun);
    stroke-width: 0.1;
    filter: drop-shadow(0 0 0.1rem var(--ink));
  }
</style>
