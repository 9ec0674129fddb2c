<!-- @component Where a class's first guesses fell, or how a few of its searches went on. -->
<script lang="ts">
  import type { TypesOf } from "@numberhall/rules";
  import { formatNumber, t } from "../../../app/text.ts";
  import DotPlot from "../../../components/DotPlot.svelte";
  import Tally from "../../../components/Tally.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import Tile from "../../../ui/Tile.svelte";
  import { FEEDBACK_LOOK } from "../../feedback.ts";

  let { slide }: { slide: TypesOf["guess"]["slide"] } = $props();

  function commonest(values: readonly number[], most: number): { value: number; count: number }[] {
    return [...new Set(values)]
      .map((value) => ({ value, count: values.filter((other) => other === value).length }))
      .sort((a, b) => b.count - a.count)
      .slice(0, most);
  }
</script>

{#if slide.kind === "first"}
  {const {
    puzzle: { min, max, variant, length = 0 },
    values,
    secret,
  } = $derived(slide)}
  {const isCode = $derived(variant === "digits")}
  {const written = (value: number): string =>
    isCode ? String(value).padStart(length, "0") : formatNumber(value)}
  <h2>{t("page.slides.firstGuesses")}</h2>
  {#if !isCode}
    <div class="line" dir="ltr" aria-hidden="true">
      <DotPlot shares={values.map((value) => (value - min) / (max - min))} />
      <p class="inline apart"><b>{formatNumber(min)}</b><b>{formatNumber(max)}</b></p>
    </div>
  {/if}
  <Tally rows={commonest(values, isCode ? 9 : 3)} width={7}>
    {#snippet children({ value })}<span dir="ltr">{written(value)}</span>{/snippet}
  </Tally>
  {#if secret !== undefined}<small class="muted">
      {t("page.slides.secret", { secret: written(secret) })}
    </small>{/if}
{:else}
  <h2>{t("page.slides.paths")}</h2>
  <ul class="bare paths">
    {#each slide.paths as { guesses, before, left }, index (index)}
      <li class="row pop" style:animation-delay="{index * 200}ms">
        <span class="inline guesses" dir="ltr">
          {#each guesses as { value, feedback }, attempt (attempt)}
            <Tile tone={FEEDBACK_LOOK[feedback].tone}>
              {formatNumber(value)}<Icon name={FEEDBACK_LOOK[feedback].icon} />
            </Tile>
            <span class="visually-hidden">{t("page.bluff.feedback", { feedback })}</span>
          {/each}
        </span>
        <span class="left">
          <b>{t("page.clues.left", { count: left })}</b>
          <span class="bar"><i style:width="{(100 * left) / before}%"></i></span>
        </span>
      </li>
    {/each}
  </ul>
{/if}

<style>
  .line {
    --plot-height: 4.5em;
    margin-inline: 1em;
  }
  .line p {
    border-top: 0.25em solid var(--mint);
  }
  small {
    font-size: 0.75em;
  }
  .paths {
    display: grid;
    gap: 0.4em;
  }
  li {
    gap: 0.3em 1em;
    padding: 0.4em 0.6em 0.5em;
    border-radius: 0.6em;
    background: var(--sunken);
  }
  .guesses {
    min-width: min(100%, 10em);
    font-size: 1.15em;
  }
  .left {
    flex: 1 1 7em;
    font-size: 0.85em;
    text-align: start;
  }
  .bar,
  i {
    display: block;
    min-width: 0.4em;
    height: 0.5em;
    border-radius: 0.25em;
    background: var(--faint);
  }
  i {
    background: var(--sun);
    forced-color-adjust: none;
  }
</style>
