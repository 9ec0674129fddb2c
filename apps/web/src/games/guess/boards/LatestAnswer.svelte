<!-- @component The latest answer in large type, or before the first guess the task. -->
<script lang="ts">
  import { feedbackMessage, type GuessResult } from "@numberhall/rules/guess";
  import type { Snippet } from "svelte";
  import { formatNumber, t } from "../../../app/text.ts";
  import Icon from "../../../ui/Icon.svelte";
  import Tile from "../../../ui/Tile.svelte";
  import { FEEDBACK_LOOK } from "../../feedback.ts";

  let { last, small, children }: { last?: GuessResult; small?: boolean; children: Snippet } = $props();
</script>

{#key last?.attempt}
  <p class={["pop", { task: !last, small }]}>
    {#if last}
      {const { tone, icon } = $derived(FEEDBACK_LOOK[last.feedback])}
      <Tile {tone} tilt={-4}>{formatNumber(last.value)}</Tile>
      <span>{t(feedbackMessage(last.feedback))} <Icon name={icon} /></span>
    {:else}
      {@render children()}
    {/if}
  </p>
{/key}

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.2em 0.4em;
    min-height: clamp(3.3rem, 14vw, 4.75rem);
    font-size: clamp(1.7rem, 8.5vw, 2.9rem);
    font-weight: 700;
    line-height: 1.1;
    text-align: center;
  }
  .task {
    font-size: clamp(1.3rem, 6vw, 1.8rem);
    font-weight: 600;
    text-wrap: balance;
  }
  .small {
    min-height: 2.7rem;
    font-size: 1.6rem;
  }
  .small.task {
    font-size: 1.15rem;
  }
  @media (max-height: 30rem) and (min-width: 36rem) {
    p {
      min-height: 2.9rem;
      font-size: 1.6rem;
    }
    .task {
      font-size: 1.25rem;
    }
  }
</style>
