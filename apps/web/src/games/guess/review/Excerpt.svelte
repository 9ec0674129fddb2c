<script lang="ts">
  import { puzzlesOf, type RaceReplay } from "@numberhall/rules/guess";
  import { t } from "../../../app/text.ts";
  import GuessReview from "./GuessReview.svelte";

  let { excerpt, name, own = false }: { excerpt: RaceReplay; name?: string; own?: boolean } = $props();
  const played = $derived(excerpt.racers.flatMap((racer) => puzzlesOf(excerpt.settings, racer)));
</script>

{#if own}
  <GuessReview {played} />
{:else}
  <GuessReview {played} name={name ?? t("page.guess.review.someone")} projected={name === undefined} />
{/if}
