<!-- @component The truth's flag over a line. It sweeps to and fro as `progress` goes from 0 to 1, and then shows its face. -->
<script lang="ts">
  import type { Reveal } from "@numberhall/rules/estimate";
  import { prefersReducedMotion } from "svelte/motion";
  import type { Named } from "../../components/players.ts";
  import Art from "../../ui/Art.svelte";
  import Avatar from "../../ui/Avatar.svelte";
  import Expression from "../../ui/Expression.svelte";
  import { isSum, shareOf } from "./numbers.ts";
  import { amountText } from "./wording.ts";

  interface Props {
    reveal: Pick<Reveal, "question" | "truth">;
    /** Whose answer or clue it is. */
    subject?: Named;
    progress?: number;
    swings?: number;
  }

  let { reveal, subject, progress = 1, swings = 0 }: Props = $props();
  const { question, truth } = $derived(reveal);
  const share = $derived.by(() => {
    if (progress < 1 && prefersReducedMotion.current) return 0.5;
    const swing = (1 - Math.cos(Math.PI * swings * progress)) / 2;
    // The truth pulls only late, so the first swings give nothing away.
    return swing + (shareOf(question, truth) - swing) * progress ** 3;
  });
</script>

{#snippet face()}
  {#if subject}<span class="face"><Avatar player={subject} /></span>{/if}
{/snippet}

<div class={["truth", { out: progress >= 1 }]} aria-hidden="true" style:--along="{100 * share}%">
  <i></i>
  <div class="flag">
    {#if progress < 1}
      <b class="callout">{@render face()}?</b>
    {:else}
      <b class="callout pop">
        {@render face()}
        {#if question.kind === "scale"}
          <Art name="bullseye" />
        {:else if question.expression && !isSum(question.expression)}
          <Expression expression={question.expression} />
        {:else}
          <span translate="no">{amountText(question, truth)}</span>
        {/if}
      </b>
    {/if}
  </div>
</div>

<style>
  .truth {
    position: absolute;
    inset: 0;
  }
  i {
    position: absolute;
    inset-block: 0.5em 0;
    left: var(--along);
    border-left: 0.2em dashed var(--link);
    translate: -50%;
  }
  .out i {
    border-left: 0.3em solid var(--sun);
    box-shadow: 0 0 0 0.09em var(--edge);
  }
  /* The flag slides against its pole, so that it stays in the picture at either end. */
  .flag {
    position: absolute;
    inset: 0 max(-1em, -1 * var(--inset, 1em)) auto;
  }
  b {
    position: relative;
    left: var(--along);
    display: flex;
    align-items: center;
    justify-content: center;
    width: fit-content;
    min-width: 1.45em;
    min-height: 1.45em;
    padding-inline: 0.25em;
    border-radius: 0.36em;
    background: var(--grape);
    box-shadow: 0 0.11em 0 var(--edge);
    font-size: min(var(--flag-size, 1.55em), 7.5vw);
    line-height: 1;
    translate: calc(-1 * var(--along));
  }
  .face {
    display: flex;
    margin-right: 0.3em;
    font-size: 0.62em;
  }
  .out b {
    background: var(--sun);
  }
</style>
