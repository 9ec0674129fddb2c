<!-- @component A puzzle played through under a heading, with the sound and the words of each step. -->
<script lang="ts">
  import { fitting, type SolvedPuzzle } from "@numberhall/rules/clues";
  import { sentences, t } from "../../app/text.ts";
  import { playerIn } from "../../components/players.ts";
  import Spoken from "../../ui/Spoken.svelte";
  import type { InRound } from "../game.ts";
  import Shrinking from "./Shrinking.svelte";

  let {
    room,
    round,
    puzzle,
    step,
    onScreen = false,
  }: InRound<"clues"> & {
    puzzle: SolvedPuzzle;
    step: number;
    onScreen?: boolean;
  } = $props();
  const { grid } = $derived(round);
  const { clues, secret } = $derived(puzzle);
  const clue = $derived(clues[step - 1]);
  const hasHolders = $derived(new Set(clues.map(({ playerId }) => playerId)).size > 1);
</script>

<Shrinking {grid} {puzzle} {step} {onScreen} playerOf={hasHolders ? (id) => playerIn(room, id) : undefined} />
<Spoken
  text={clue &&
    sentences(t(clue.message), t("page.clues.left", { count: fitting(clues.slice(0, step), grid).length }))}
  sound="drop"
/>
<Spoken text={step > clues.length ? t("page.clues.was", { secret }) : null} sound="truth" />
