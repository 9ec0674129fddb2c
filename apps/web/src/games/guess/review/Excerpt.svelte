<script lang="ts">
  import { puzzlesOf, type RaceReplay } from "@numberhall/rules/guess";
  import { t } from "../../../app/text.ts";
  import GuessReview from "./GuessReview.svelte";

  let { excerpt, name }: { excerpt: RaceReplay; name?: string } = $props();
  const race = $derived(excerpt);
  const played = $derived(race.racers.flatMap((racer) => puzzlesOf(race.settings, racer)));
</script>

<GuessReview {played} name={name ?? t("page.guess.review.someone")} projected={name === undefined} />
