<!-- @component A table's puzzle is over: what it earned, and how the clues lead to the number. -->
<script lang="ts">
  import { revealSteps, type SolvedPuzzle } from "@numberhall/rules/clues";
  import { untrack } from "svelte";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import { nameIn } from "../../components/players.ts";
  import Button from "../../ui/Button.svelte";
  import Confetti from "../../ui/Confetti.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import type { InRound } from "../game.ts";
  import Marks from "./Marks.svelte";
  import Reveal from "./Reveal.svelte";

  let { room, round, puzzle }: InRound<"clues"> & { puzzle: SolvedPuzzle } = $props();
  const { puzzles, puzzleCount, table } = $derived(round);
  const { points = 0, answers } = $derived(puzzle);
  const verdict = $derived(t("page.clues.verdict", { right: points > 0, value: answers.at(-1) ?? 0 }));
  const readers = $derived(
    table?.members.flatMap(({ playerId, wantsNext }) => (wantsNext ? [] : playerId)) ?? [],
  );
  const lengths = untrack(() => revealSteps(puzzle));
  let step = $state(0);

  $effect(() => {
    if (step >= lengths.length - 1) return;
    const timer = setTimeout(() => step++, lengths[step]);
    return () => clearTimeout(timer);
  });
</script>

<section class="card spotlit stack tighter" aria-label={t("page.clues.title")}>
  <h2 class="row apart pop">
    {verdict}
    <Marks marks={puzzles.map((each) => each.points ?? 0)} count={puzzleCount} />
  </h2>
  <Spoken text={verdict} sound={points > 0 ? "cheer" : "oops"} />
  <Reveal {room} {round} {puzzle} {step} />
  {#if readers.includes(room.you.id)}
    <Button
      tone="sun"
      icon="right"
      onclick={() => session.ask("round:act", { code: room.code, round: round.number, action: "next" })}
    >
      {t("page.clues.next", { last: puzzles.length === puzzleCount })}
    </Button>
  {:else if readers.length > 0}
    <Waiting>{t("page.clues.waitingFor", { names: readers.map((id) => nameIn(room, id)) })}</Waiting>
  {/if}
  {#if points > 0}<Confetti />{/if}
</section>

<style>
  section {
    padding: 0.4rem min(0.6rem, 3vw) 0.8rem;
  }
  h2 {
    font-size: min(1.4rem, 6.5vw);
  }
</style>
