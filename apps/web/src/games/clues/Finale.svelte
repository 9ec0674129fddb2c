<!-- @component Before the results, one puzzle is played through. -->
<script lang="ts">
  import type { SolvedPuzzle } from "@numberhall/rules/clues";
  import { t } from "../../app/text.ts";
  import { reveal } from "../../components/reveal.svelte.ts";
  import Headline from "../../ui/Headline.svelte";
  import type { InRound } from "../game.ts";
  import Reveal from "./Reveal.svelte";

  let {
    room,
    round,
    puzzle,
    onScreen = false,
  }: InRound<"clues"> & { puzzle: SolvedPuzzle; onScreen?: boolean } = $props();
</script>

<section class="card spotlit vertical centred" aria-label={t("page.clues.title")}>
  <Headline>
    {reveal.step > puzzle.clues.length
      ? t("page.clues.was", { secret: puzzle.secret })
      : t("page.clues.which")}
  </Headline>
  <Reveal {room} {round} {puzzle} step={reveal.step} {onScreen} />
</section>

<style>
  section {
    flex: 10;
    gap: 0.5rem;
    padding-block: 0.7rem;
  }
</style>
