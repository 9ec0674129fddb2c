<!-- @component One player's way beside the shortest, and one thing to learn from that. -->
<script lang="ts">
  import {
    onlyAdds,
    piecesAfter,
    resultOf,
    type Puzzle,
    type Step,
    type Way,
  } from "@numberhall/rules/target";
  import { sentences, t } from "../../../app/text.ts";
  import ReadAloud from "../../../components/read-aloud/ReadAloud.svelte";
  import Tile from "../../../ui/Tile.svelte";
  import Goal from "../Goal.svelte";
  import Steps from "../Steps.svelte";
  import { scoreOf, stepText } from "../wording.ts";

  interface Props {
    puzzle: Puzzle & { best: readonly Step[] };
    way?: Way;
    own: boolean;
  }

  let { puzzle, way, own }: Props = $props();
  const { tiles, signs, target, best } = $derived(puzzle);
  const isShortest = $derived(way?.value === target && way.steps.length === best.length);
  const columns = $derived([
    ...(way ? [{ title: t("page.target.review.way", { own }), way }] : []),
    ...(isShortest ? [] : [{ title: t("page.target.shortest"), way: { steps: best, value: target } }]),
  ]);

  /** The step with a spare tile that would have turned a miss into a hit. */
  function lastStep({ steps, value }: Way): Step | undefined {
    const pieces = piecesAfter(puzzle, steps);
    return (pieces.ok ? pieces.value.slice(0, -1) : [])
      .flatMap((spare) =>
        signs.map((sign): Step => [Math.max(value, spare.value), sign, Math.min(value, spare.value)]),
      )
      .find((step) => resultOf(step) === target);
  }

  function lessonOf(tried: Way): string {
    const { value, steps } = tried;
    if (isShortest) return t("page.target.verdict", { verdict: "shortest" });
    if (value === target)
      return t("page.target.review.longer", { used: steps.length + 1, fewest: best.length + 1 });
    const [step, first] = [lastStep(tried), best.find(([, sign]) => sign === "*")];
    return sentences(
      t("page.target.review.missed", { value, distance: Math.abs(value - target), low: value < target }),
      step
        ? t("page.target.review.oneMore", { step: stepText(step) })
        : first && onlyAdds(puzzle, tried) && t("page.target.review.multiply", { step: stepText(first) }),
    );
  }
</script>

<div class="comparison stack tight centred">
  <p><Goal value={target} /></p>
  <p class="row centred tiles" dir="ltr">
    {#each tiles as tile, index (index)}<Tile tone="cream">{tile}</Tile>{/each}
  </p>
  <div class="ways">
    {#each columns as column (column.title)}
      <div class="inset stack tighter">
        <h3>{column.title}</h3>
        <Steps steps={column.way.steps} {target} />
        <p><b class="tag">{scoreOf(target, column.way)}</b></p>
      </div>
    {/each}
  </div>
  {#if way}<p><b>{lessonOf(way)}</b> <ReadAloud text={own && lessonOf(way)} /></p>{/if}
</div>

<style>
  .comparison {
    --goal-size: 1em;
    --steps-flow: column;
    --step-fill: var(--surface);
  }
  .tiles {
    gap: 0.25em;
    font-size: min(1.35em, 7vw);
  }
  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 8em), 1fr));
    gap: 0.5rem;
  }
  .inset {
    padding-inline: 0.2rem;
  }
  h3 {
    font-size: min(1.05em, 8vw);
  }
</style>
