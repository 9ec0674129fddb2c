<!-- @component Steps through a table's puzzles, clue by clue. -->
<script lang="ts">
  import { messageOf, range } from "@numberhall/rules/clues";
  import { sentences, t } from "../../../app/text.ts";
  import FairnessCheck from "../../../components/fairness/FairnessCheck.svelte";
  import Picker from "../../../components/replay/Picker.svelte";
  import StepControls from "../../../components/replay/StepControls.svelte";
  import PlayerName from "../../../ui/PlayerName.svelte";
  import type { ReplayProps } from "../../game.ts";
  import Shrinking from "../Shrinking.svelte";
  import { tableName } from "../tables.ts";
  import { checkPuzzles } from "./fairness.ts";

  let { round, playerOf, youId = "" }: ReplayProps<"clues"> = $props();
  const { tables, grid } = $derived(round);
  const count = $derived(Math.max(...tables.map(({ number }) => number)));
  let chosen = $derived(tables.find(({ playerIds }) => playerIds.includes(youId)) ?? tables[0]);
  let step = $state(0);
  const puzzles = $derived(chosen?.puzzles ?? []);
  const frames = $derived(
    puzzles.flatMap((puzzle, index) =>
      range(0, puzzle.clues.length + 1).map((taken) => ({ puzzle, index, taken })),
    ),
  );
  const frame = $derived(frames[step]);
  const caption = $derived.by(() => {
    if (!frame?.taken)
      return t("page.clues.puzzle", { number: (frame?.index ?? 0) + 1, count: puzzles.length });
    const { clues, answers, secret } = frame.puzzle;
    const clue = clues[frame.taken - 1];
    if (clue) return t(messageOf(clue));
    return sentences(
      ...answers.map((value) => t("page.clues.verdict", { right: value === secret, value })),
      !answers.includes(secret) && t("page.clues.was", { secret }),
    );
  });
</script>

{#if chosen && frame}
  <section class="card stack tight">
    <Picker
      label={t("page.clues.tables")}
      items={tables}
      nameOf={(table) => tableName(table, count)}
      bind:chosen={() => chosen, (table) => ([chosen, step] = [table, 0])}
    />
    <p class="row centred">
      {#each chosen.playerIds as id (id)}<PlayerName player={playerOf(id)} you={id === youId} />{/each}
    </p>
    <StepControls bind:step last={frames.length - 1} {caption} />
    <Shrinking {grid} puzzle={frame.puzzle} step={frame.taken} {playerOf} />
  </section>
{/if}
<FairnessCheck
  fairness={checkPuzzles(round, puzzles, (commitment) => ({ commitment, verdict: "recorded" }))}
/>
