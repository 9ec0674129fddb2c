<!-- @component Every marker of a class on one question's line, and the truth. -->
<script lang="ts">
  import type { TypesOf } from "@numberhall/rules";
  import { sentences, t } from "../../../app/text.ts";
  import DotPlot from "../../../components/DotPlot.svelte";
  import Expression from "../../../ui/Expression.svelte";
  import Sentence from "../../../ui/Sentence.svelte";
  import Axis from "../Axis.svelte";
  import { shareOf } from "../numbers.ts";
  import Truth from "../Truth.svelte";
  import { questionText, truthText } from "../wording.ts";

  /** An answer this near to the truth, as a share of the line, counts as close. */
  const CLOSE = 0.05;

  let { slide }: { slide: TypesOf["estimate"]["slide"] } = $props();
  const { question, truth, values } = $derived(slide);
  const shares = $derived(values.map((value) => shareOf(question, value)));
  const errors = $derived(shares.map((share) => share - shareOf(question, truth)));
  const [low, high] = $derived([
    errors.filter((error) => error < -CLOSE),
    errors.filter((error) => error > CLOSE),
  ]);
  const spread = $derived(
    t("page.slides.spread", {
      low: low.length,
      close: values.length - low.length - high.length,
      high: high.length,
    }),
  );
</script>

<h2>
  {#if question.kind === "line"}
    <Sentence key="page.estimate.ask.line">
      {#snippet expression()}<Expression expression={question.expression ?? ""} />{/snippet}
    </Sentence>
  {:else}<bdi>{questionText(question)}</bdi>{/if}
</h2>
<div role="img" aria-label={sentences(truthText(slide), spread)}>
  <div class="above" dir="ltr"><Truth reveal={slide} /><DotPlot {shares} /></div>
  <Axis {question} guided />
</div>
<p class="muted" aria-hidden="true">{spread}</p>

<style>
  div {
    --inset: 2rem;
    --flag-size: 1.2em;
  }
  .above {
    position: relative;
    margin-inline: var(--inset);
    padding-top: 2.1em;
  }
  p {
    font-size: 0.75em;
  }
</style>
