<!-- @component Everyone's guesses closing in on the secret, with no names. It fills the height that it is given. -->
<script lang="ts">
  import type { RaceReplay } from "@numberhall/rules/guess";
  import { formatNumber, t } from "../../../app/text.ts";
  import { toneAt } from "../../../ui/tones.ts";

  const CROWD = 12;

  let { race }: { race: RaceReplay } = $props();
  const racers = $derived(race.racers.filter(({ guesses }) => guesses.length > 0));
  // Measured from each player's secret, so that own secrets meet on one line too.
  const misses = $derived(racers.map(({ guesses, secret }) => guesses.map((guess) => guess - secret)));
  const above = $derived(misses.flat().reduce((most, miss) => Math.max(most, miss), 1));
  const below = $derived(misses.flat().reduce((most, miss) => Math.max(most, -miss), 1));
  const longest = $derived(Math.max(2, ...misses.map(({ length }) => length)));
  const x = (attempt: number): number => 3 + (attempt / (longest - 1)) * 94;
  // The scale is a square root, or the last few guesses would all lie on the line.
  const y = (miss: number): number =>
    50 - Math.sign(miss) * Math.sqrt(Math.abs(miss) / Math.max(above, below)) * 42;
  const shared = $derived(race.settings.secrets === "shared" ? race.racers[0]?.secret : undefined);
</script>

<div class="paths" dir="ltr" role="img" aria-label={t("page.guess.paths.label", { count: racers.length })}>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" class={["plot", { crowd: racers.length > CROWD }]}>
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

<style>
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
