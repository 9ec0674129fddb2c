<!-- @component A number, a fraction or a sum, as it is written at school. -->
<script lang="ts">
  import { fractionIn } from "./numbers.ts";
  import { expressionText } from "./wording.ts";

  let { expression }: { expression: string } = $props();
  const fraction = $derived(fractionIn(expression));
</script>

{#if fraction}
  <span class="mixed" dir="ltr" role="img" aria-label={expressionText(expression)}>
    {fraction.whole ?? ""}
    <span class="fraction"><span>{fraction.above}</span><span>{fraction.below}</span></span>
  </span>
{:else}
  <span dir="ltr">{expressionText(expression)}</span>
{/if}

<style>
  .mixed {
    display: inline-flex;
    align-items: center;
    gap: 0.12em;
    vertical-align: middle;
  }
  .fraction {
    display: grid;
    font-size: 0.68em;
    line-height: 1.02;
    text-align: center;
  }
  .fraction span {
    padding-inline: 0.15em;
  }
  .fraction span + span {
    border-top: 0.1em solid;
  }
</style>
