<!-- @component The range, closing in. It takes a hint as a plain bound, and leaves working it out to the player. -->
<script lang="ts">
  import type { GuessRound } from "@numberhall/protocol";
  import { candidatesAfter, within } from "@numberhall/rules/guess";
  import { formatNumber, t } from "../../../app/text.ts";
  import Spoken from "../../../ui/Spoken.svelte";

  let { round }: { round: GuessRound } = $props();
  const { min, max, guesses, bounds } = $derived(round);
  const { low, high } = $derived(
    within(candidatesAfter(round, guesses, "bound"), bounds?.low ?? min, bounds?.high ?? max),
  );
  // Only a lie can leave nothing.
  const isEmpty = $derived(low > high);
  const left = $derived.by(() => {
    if (isEmpty) return t("page.guess.lie.clash");
    return low === high ? formatNumber(low) : t("page.guess.range", { low, high });
  });
  const lying = $derived(round.variant === "lie");
  const label = $derived(
    lying ? t("page.guess.lie.believed", { range: left }) : t("page.guess.stillPossible", { range: left }),
  );
  const share = (value: number): number => ((value - min) / (max - min + 1)) * 100;
  const middle = $derived(isEmpty ? 50 : share((low + high + 1) / 2));
</script>

<div class="line" role="img" aria-label={label}>
  <b class={{ problem: isEmpty }} style:left="{middle}%" style:translate="-{middle}%">
    {lying && !isEmpty ? t("page.guess.lie.maybe", { range: left }) : left}
  </b>
  <div class="track">
    {#each guesses as { value, hint, attempt } (attempt)}
      <i style:left="{share(value + 0.5)}%"></i>
      {#if hint?.kind === "above" || hint?.kind === "below"}
        <i class="hint" style:left="{share(hint.value + 0.5)}%"></i>
      {/if}
    {/each}
    {#if !isEmpty}<div
        class={["window", { lying }]}
        style:left="{share(low)}%"
        style:right="{100 - share(high + 1)}%"
      ></div>{/if}
  </div>
  <div class="ends muted"><span>{formatNumber(min)}</span><span>{formatNumber(max)}</span></div>
</div>
{#if lying && guesses.length > 0}<Spoken text={label} />{/if}

<style>
  .line {
    --closing: 0.6s cubic-bezier(0.2, 0.9, 0.3, 1);
  }
  b {
    position: relative;
    display: block;
    width: fit-content;
    font-size: 1.35rem;
    line-height: 1.2;
    transition:
      left var(--closing),
      translate var(--closing);
  }
  .track {
    position: relative;
    height: 0.9rem;
    margin-block: 0.45rem 0.3rem;
    border-radius: 1rem;
    background: var(--faint);
  }
  .window {
    position: absolute;
    inset-block: -0.25rem;
    min-width: 0.6rem;
    margin-inline: -0.15rem;
    border: var(--border);
    border-radius: 0.5rem;
    background: var(--sun);
    transition: inset var(--closing);
  }
  .lying {
    border-style: dashed;
    background: var(--grape);
  }
  i {
    position: absolute;
    inset-block: 0;
    width: 0.1875rem;
    border-radius: 1rem;
    background: var(--muted);
    translate: -50%;
  }
  .hint {
    inset-block: 1.1rem auto;
    width: 0.7rem;
    height: 0.55rem;
    border-radius: 0;
    background: var(--link);
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
  }
  .ends {
    display: flex;
    justify-content: space-between;
    font-size: 0.9rem;
    line-height: 1.1;
  }
</style>
