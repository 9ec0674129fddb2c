<!-- @component One answer on a small line: where the number was put, and where it belongs. -->
<script lang="ts">
  import type { LineAnswer } from "@numberhall/rules";
  import { expressionText, numberText } from "../../../app/numbers.ts";
  import { t } from "../../../app/text.ts";
  import Icon from "../../../ui/Icon.svelte";
  import Expression from "../../../ui/Expression.svelte";

  let { answer }: { answer: LineAnswer } = $props();
  const { expression, min, max, truth, value } = $derived(answer);
  const percentOf = (place: number): number => (100 * (place - min)) / (max - min);
  /** A finger is no finer than a hundredth of the line. */
  const about = $derived.by(() => {
    const step = 10 ** Math.floor(Math.log10(max - min) - 2);
    return numberText(Number((Math.round(value / step) * step).toPrecision(12)));
  });
  const label = $derived(
    t("page.findings.misplaced", { expression: expressionText(expression), value: about }),
  );
</script>

<div class="inline" dir="ltr" role="img" aria-label={label} title={label}>
  <small>{numberText(min)}</small>
  <span class="line grow">
    <span class="truth" style:left="{percentOf(truth)}%"><Icon name="check" /></span>
    <span class="put" style:left="{percentOf(value)}%"><Expression {expression} /></span>
  </span>
  <small>{numberText(max)}</small>
</div>

<style>
  div {
    align-items: end;
    height: 2.9rem;
    padding-inline: 0.4rem;
  }
  small {
    min-width: 1.2rem;
    text-align: center;
  }
  .line {
    position: relative;
    height: 0.2rem;
    margin-bottom: 0.45rem;
    border-radius: 0.1rem;
    background: var(--outline);
  }
  .line > span {
    position: absolute;
    display: flex;
    color: var(--ink);
    translate: -50%;
  }
  .truth {
    top: -0.45rem;
    padding: 0.15rem;
    border-radius: 50%;
    background: var(--mint);
    font-size: 0.7rem;
  }
  .put {
    bottom: 0.55rem;
    padding: 0.05rem 0.35rem;
    border-radius: 0.4rem;
    background: var(--coral);
    font-size: 1.1rem;
    font-weight: 600;
    white-space: nowrap;
  }
  .put::after {
    position: absolute;
    top: 100%;
    left: 50%;
    border: 0.35rem solid transparent;
    border-top-color: var(--coral);
    content: "";
    translate: -50%;
  }
</style>
