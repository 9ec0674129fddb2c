<!-- @component The range, closing in. It takes a hint as a plain bound, and leaves working it out to the player. -->
<script lang="ts">
  import type { GuessRound } from "@numberhall/protocol";
  import { candidatesAfter, within } from "@numberhall/rules/guess";
  import { formatNumber, t } from "../../../app/text.ts";
  import Line from "../../../components/NumberLine.svelte";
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
</script>

<Line
  {min}
  {max}
  {label}
  decimals={Boolean(round.places)}
  text={lying && !isEmpty ? t("page.guess.lie.maybe", { range: left }) : left}
  windows={isEmpty ? [] : [{ low, high }]}
  guesses={guesses.map(({ value }) => value)}
  hints={guesses.flatMap(({ hint }) => (hint?.kind === "above" || hint?.kind === "below" ? hint.value : []))}
  look={isEmpty ? "clash" : lying ? "doubtful" : "sure"}
/>
{#if lying && guesses.length > 0}<Spoken text={label} />{/if}
