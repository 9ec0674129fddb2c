<!-- @component The whole room's race, naming nobody. -->
<script lang="ts">
  import { isFound, type RaceReplay } from "@numberhall/rules/guess";
  import { t } from "../../../app/text.ts";
  import Bars from "../../../ui/Bars.svelte";
  import type { Tone } from "../../../ui/tones.ts";
  import AttemptsChart from "../AttemptsChart.svelte";
  import Paths from "./Paths.svelte";

  const ACCURACY_STEPS = [0, 50, 60, 70, 80, 90, 100];
  const FOUND_BARS = 12;

  type Counts = { name: string; count: number }[];

  let { race }: { race: RaceReplay } = $props();
  const wins = $derived(race.racers.filter(({ place }) => place).map(({ guesses }) => guesses.length));
  const winsIn = (attempts: number): number => wins.filter((each) => each === attempts).length;
  const counts = $derived(Array.from({ length: Math.max(0, ...wins) }, (_, index) => winsIn(index + 1)));
  const others = $derived.by(() => {
    const endings = race.racers.filter(({ place }) => !place).map(({ cutShort }) => cutShort);
    const missed = endings.filter((ending) => !ending).length;
    const clock = endings.filter((ending) => ending === "clock").length;
    return { missed, clock, stopped: endings.length - missed - clock };
  });
  const { variant, win } = $derived(race.settings);
  const found = $derived(race.racers.map(({ legs = [] }) => legs.filter(isFound).length));
  const accuracies = $derived(race.racers.flatMap(({ accuracy }) => accuracy ?? []));
  const bandName = (from: number): string => t("page.guess.accuracy.band", { from });

  /** How many values reach each step, and not the next. */
  function histogram(values: number[], steps: number[], nameOf: (from: number) => string): Counts {
    return steps.map((from, index) => ({
      name: nameOf(from),
      count: values.filter((value) => value >= from && value < (steps[index + 1] ?? Infinity)).length,
    }));
  }

  function foundSteps(): number[] {
    const most = Math.max(FOUND_BARS - 1, ...found);
    const width = Math.ceil((most + 1) / FOUND_BARS);
    return Array.from({ length: Math.floor(most / width) + 1 }, (_, index) => index * width);
  }
</script>

{#snippet chart(title: string, bars: Counts, tone: Tone)}
  {const spoken = $derived(
    bars.filter(({ count }) => count > 0).map((bar) => t("page.guess.spread.bar", bar)),
  )}
  <h2>{title}</h2>
  <Bars
    label={t("page.guess.spread.label", { title, count: spoken.length, bars: spoken })}
    bars={bars.map((bar) => ({ ...bar, tone }))}
  />
{/snippet}

<div class="vertical">
  {#if variant === "sprint"}
    {@render chart(t("page.guess.sprint.secretsFound"), histogram(found, foundSteps(), String), "mint")}
  {:else if variant !== "digits"}
    <h2>{t("page.guess.paths.title")}</h2>
    <Paths {race} />
  {/if}
  {#if variant === "digits" || (variant !== "sprint" && win !== "accuracy")}
    <h2>{t("page.guess.spread.needed")}</h2>
    <AttemptsChart
      label={t("page.guess.spread.needed")}
      {counts}
      maxAttempts={race.settings.maxAttempts}
      {others}
    />
  {/if}
  {#if variant === "digits" || variant === "sprint" || win === "accuracy"}
    {@render chart(t("page.guess.accuracy.title"), histogram(accuracies, ACCURACY_STEPS, bandName), "grape")}
  {/if}
</div>

<style>
  div {
    flex: 1;
    gap: 0.6rem;
    min-height: 0;
  }
</style>
