<!-- @component A number, a fraction or a sum, as it is written at school. -->
<script lang="ts">
  import { expressionText, fractionIn, spokenText, WRITTEN_FRACTION } from "../app/numbers.ts";

  let { expression }: { expression: string | number } = $props();
  const parts = $derived(expressionText(String(expression)).split(WRITTEN_FRACTION));
</script>

<span dir="ltr">
  {#each parts as part, index (index)}
    {const fraction = $derived(fractionIn(part))}
    {#if fraction}
      <span class="mixed" role="img" aria-label={spokenText(part)}>
        {fraction.whole ?? ""}
        <span class="fraction"><span>{fraction.above}</span><span>{fraction.below}</span></span>
      </span>
    {:else}{part}{/if}
  {/each}
</span>

<style>
  .mixed {
    display: inline-flex;
    align-items: center;
    gap: 0.12em;
    vertical-align: middle;
  }
  .fraction {
    display: grid;
    font-size: var(--fraction-size, 0.68em);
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
