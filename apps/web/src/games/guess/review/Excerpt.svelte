<script lang="ts">
  import { puzzlesOf } from "@numberhall/rules/guess";
  import { t } from "../../../app/text.ts";
  import type { ExcerptProps } from "../../game.ts";
  import GuessReview from "./GuessReview.svelte";

  let { excerpt, name, own = false }: ExcerptProps<"guess"> = $props();
  const played = $derived(excerpt.racers.flatMap((racer) => puzzlesOf(excerpt.settings, racer)));
</script>

{#if own}
  <GuessReview {played} />
{:else}
  <GuessReview {played} name={name ?? t("page.guess.review.someone")} projected={name === undefined} />
{/if}
