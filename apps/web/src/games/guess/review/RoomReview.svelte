<!-- @component The whole room's race, naming nobody. -->
<script lang="ts">
  import { isFound, scaled, type RaceReplay } from "@numberhall/rules/guess";
  import { formatNumber, t } from "../../../app/text.ts";
  import Bars from "../../../ui/Bars.svelte";
  import { toneAt, type Tone } from "../../../ui/tones.ts";
  import AttemptsChart from "../AttemptsChart.svelte";

  const ACCURACY_STEPS = [0, 50, 60, 70, 80, 90, 100];
  const FOUND_BARS = 12;
  const CROWD = 12;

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
  const { variant, win, places } = $derived(race.settings);
  const found = $derived(race.racers.map(({ legs = [] }) => legs.filter(isFound).length));
  const accuracies = $derived(race.racers.flatMap(({ accuracy }) => accuracy ?? []));
  const bandName = (from: number): string => t("page.guess.accuracy.band", { from });

  const racers = $derived(race.racers.filter(({ guesses }) => guesses.length > 0));
  // Measured from each player's secret, so that own secrets meet on one line too.
  const misses = $derived(
    racers.map(({ guesses, secret }) => guesses.map((guess) => scaled(guess - secret, places))),
  );
  const above = $derived(misses.flat().reduce((most, miss) => Math.max(most, miss), 1));
  const below = $derived(misses.flat().reduce((most, miss) => Math.max(most, -miss), 1));
  const longest = $derived(Math.max(2, ...misses.map(({ length }) => length)));
  const x = (attempt: number): number => 3 + (attempt / (longest - 1)) * 94;
  // The scale is a square root, or the last few guesses would all lie on the line.
  const y = (miss: number): number =>
    50 - Math.sign(miss) * Math.sqrt(Math.abs(miss) / Math.max(above, below)) * 42;
  const shared = $derived(race.settings.secrets === "shared" ? race.racers[0]?.secret : undefined);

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
    <!-- Everyone's guesses closing in on the secret. -->
    <div
      class="paths"
      dir="ltr"
      role="img"
      aria-label={t("page.guess.paths.label", { count: racers.length })}
    >
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        class={["plot", { crowd: racers.length > CROWD }]}
      >
        <path class="secret" d="M0 50H100" />
        {#each misses as path, index (index)}
          {const points = $derived(path.map((miss, attempt) => `${x(attempt)} ${y(miss)}`))}
          <g style:--tone="var(--{toneAt(index)})">
            <path d="M{points.join('L')}" />
            <path class="end" d="M{points.at(-1)}h0.01" />
          </g>
        {/each}
      </svg>
      <small class="high">{t("page.guess.paths.high")}</small>
      <small class="target">
        {shared === undefined ? t("page.guess.paths.ownSecret") : formatNumber(shared)}
      </small>
      <small class="low">{t("page.guess.paths.low")}</small>
    </div>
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
  .vertical {
    flex: 1;
    gap: 0.6rem;
    min-height: 0;
  }
  /* Dark in both themes, so that the tile colours stand out. */
  .paths {
    display: grid;
    flex: 1;
    grid-template: 1fr auto 1fr / minmax(0, 1fr) auto;
    gap: 0 0.3em;
    min-height: var(--paths-height, 12rem);
    padding: 0.3em 0.5em;
    border-radius: var(--radius);
    background: #17123a;
    color: var(--cream);
    forced-color-adjust: none;
    font-size: min(1em, 6vw);
  }
  svg {
    grid-row: 1 / -1;
    height: 0;
    min-height: 100%;
    animation: draw 1.2s ease-out;
  }
  path {
    stroke: var(--tone);
    stroke-width: 0.2em;
  }
  .crowd g path {
    stroke-width: 0.1em;
    stroke-opacity: 0.7;
  }
  svg g path.end {
    stroke-width: 0.6em;
    stroke-opacity: 1;
  }
  .secret {
    stroke: var(--cream);
    stroke-width: 0.08em;
    stroke-dasharray: 0.3em;
  }
  small {
    text-align: center;
  }
  .target {
    padding: 0.1em 0.4em;
    border-radius: 0.5em;
    background: var(--mint);
    color: var(--ink);
    font-weight: 600;
  }
  .low {
    align-self: end;
  }
  @keyframes draw {
    from {
      clip-path: inset(0 100% 0 0);
    }
    to {
      clip-path: inset(0);
    }
  }
</style>
