<!-- @component The latest answer in large type, or before the first guess the task, over the number line. -->
<script lang="ts">
  import type { GuessRound } from "@numberhall/protocol";
  import { feedbackMessage, type GuessResult } from "@numberhall/rules/guess";
  import type { Snippet } from "svelte";
  import { formatNumber, t } from "../../../app/text.ts";
  import Icon from "../../../ui/Icon.svelte";
  import Tile from "../../../ui/Tile.svelte";
  import { FEEDBACK_LOOK } from "../../feedback.ts";
  import NumberLine from "./NumberLine.svelte";

  let { round, believed, children }: { round: GuessRound; believed?: GuessResult[]; children: Snippet } =
    $props();
  const last = $derived(round.guesses.at(-1));
</script>

{#key last?.attempt}
  <p class={["row", "centred", "pop", { task: !last, small: round.variant === "lie" }]}>
    {#if last}
      {const { tone, icon } = $derived(FEEDBACK_LOOK[last.feedback])}
      <Tile {tone} tilt={-4}>{formatNumber(last.value)}</Tile>
      <span>{t(feedbackMessage(last.feedback))} <Icon name={icon} /></span>
    {:else}
      {@render children()}
    {/if}
  </p>
{/key}
<NumberLine round={{ ...round, guesses: believed ?? round.guesses }} />

<style>
  p {
    gap: 0.2em 0.4em;
    min-height: clamp(3.3rem, 14vw, 4.75rem);
    font-size: clamp(1.7rem, 8.5vw, 2.9rem);
    font-weight: 700;
    line-height: 1.1;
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
