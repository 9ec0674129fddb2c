<!-- @component The race as everyone may see it: on the big screen, and on the phones of a table that has finished. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../app/text.ts";
  import Clock from "../../ui/Clock.svelte";
  import Headline from "../../ui/Headline.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import type { InRound } from "../game.ts";
  import Tables from "./Tables.svelte";

  let {
    room,
    round,
    onScreen = false,
    children,
  }: InRound<"clues"> & { onScreen?: boolean; children?: Snippet } = $props();
  const { solved, tableCount, puzzleCount } = $derived(round);
  const tally = $derived(t("page.clues.solved", { solved }));
</script>

<section class={["card spotlit", { onScreen }]} aria-label={t("page.clues.title")}>
  <header class="inline apart">
    <Headline>{solved > 0 || !onScreen ? tally : t("page.clues.talk")}</Headline>
    {#if onScreen}<Clock endsAt={round.endsAt} />{/if}
  </header>
  <div class="meter" style:--meter="var(--mint)" aria-hidden="true">
    <i style:width="{(100 * solved) / (tableCount * puzzleCount)}%"></i>
  </div>
  {@render children?.()}
  <div class="vertical tables"><Tables {room} {round} {onScreen} /></div>
  <Spoken text={onScreen && solved > 0 ? tally : null} sound="cheer" />
</section>

<style>
  section {
    display: flex;
    flex: 10;
    flex-direction: column;
    gap: 0.6rem;
    padding-block: 0.7rem;
  }
  header :global(h1) {
    font-size: min(1.3em, 6vw);
  }
  .onScreen header {
    font-size: min(1.4rem, 5vw);
  }
  .tables {
    flex: 1;
  }
</style>
