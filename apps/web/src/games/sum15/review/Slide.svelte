<!-- @component Which tiles a class opened with, or which sets won its games. -->
<script lang="ts">
  import type { TypesOf } from "@numberhall/rules";
  import { t } from "../../../app/text.ts";
  import Tally from "../../../components/Tally.svelte";
  import NumberTile from "../NumberTile.svelte";

  let { slide }: { slide: TypesOf["sum15"]["slide"] } = $props();
</script>

{#if slide.kind === "openings"}
  {const most = $derived(Math.max(...slide.openings.map(({ count }) => count)))}
  <h2>{t("page.slides.openings")}</h2>
  <ul class="bare openings" dir="ltr">
    {#each slide.openings as { value, count } (value)}
      <li>
        <NumberTile board={slide.board} {value} tone={count === most ? "sun" : "cream"} />
        <i style:--share={count / most}></i>
        <span class="visually-hidden">{t("page.slides.times", { count })}</span>
        {#if count > 0}<b aria-hidden="true">{count}</b>{/if}
      </li>
    {/each}
  </ul>
{:else}
  <h2>{t("page.slides.sets")}</h2>
  <Tally rows={slide.sets} width={10}>
    {#snippet children({ line })}
      <span class="inline" dir="ltr">
        {#each line as value (value)}<NumberTile board={slide.board} {value} tone="mint" />{/each}
      </span>
    {/snippet}
  </Tally>
  {#if slide.draws > 0}<small class="muted">{t("page.slides.draws", { count: slide.draws })}</small>{/if}
{/if}

<style>
  .openings {
    display: flex;
    justify-content: space-evenly;
    font-size: min(1.3em, 4.4vw);
  }
  li {
    display: flex;
    flex-direction: column-reverse;
    align-items: center;
    gap: 0.15em;
  }
  i {
    width: 1.1em;
    height: calc(4.2em * var(--share));
    border-radius: 0.25em;
    background: var(--sky);
    forced-color-adjust: none;
  }
  small {
    font-size: 0.75em;
  }
</style>
