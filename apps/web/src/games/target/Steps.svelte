<!-- @component The steps of a way, one sum each. -->
<script lang="ts">
  import { resultOf, type Step } from "@numberhall/rules/target";
  import { formatNumber, t } from "../../app/text.ts";
  import { sumText } from "./wording.ts";

  interface Props {
    steps: readonly Step[];
    target: number;
    /** The step that is being put together. */
    begun?: string;
  }

  let { steps, target, begun }: Props = $props();
</script>

<ol class="bare" dir="ltr" aria-label={t("page.target.steps")}>
  {#each steps as step, index (index)}
    {const value = $derived(resultOf(step) ?? 0)}
    <li class={["pop", { hit: value === target }]}>{sumText(step)} = <b>{formatNumber(value)}</b></li>
  {/each}
  {#if begun}<li class="vacant">{begun}</li>{/if}
</ol>

<style>
  ol {
    display: flex;
    flex-flow: var(--steps-flow, row wrap);
    align-content: center;
    align-items: center;
    justify-content: center;
    gap: 0.25em;
  }
  li {
    max-width: 100%;
    padding: 0.1em 0.5em;
    border-radius: 0.6em;
    font-weight: 500;
    line-height: 1.25;
    text-align: center;
  }
  .pop {
    border: 0.125rem solid transparent;
    background: var(--step-fill, var(--sunken));
  }
  .hit {
    border-color: var(--edge);
    background: var(--mint);
    color: var(--ink);
  }
  .vacant {
    border-color: var(--muted);
  }
</style>
