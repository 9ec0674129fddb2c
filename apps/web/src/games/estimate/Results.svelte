<!-- @component A round's end on a player's own device: who won, how near they were, and each question again. -->
<script lang="ts">
  import { FAIR_ACCURACY } from "@numberhall/rules/estimate";
  import type { Snippet } from "svelte";
  import { t } from "../../app/text.ts";
  import RoundResult from "../../components/RoundResult.svelte";
  import { placed } from "../../components/standings.ts";
  import Sentence from "../../ui/Sentence.svelte";
  import Tile from "../../ui/Tile.svelte";
  import type { InRound } from "../game.ts";
  import { gainText, leadersOf, roundPoints } from "./leaders.ts";

  let { room, round, children }: InRound<"estimate"> & { children: Snippet } = $props();
  const { accuracy, place } = $derived({ ...round.standing });
  const leaders = $derived(leadersOf(round));
  const rows = $derived(
    placed(round).filter(
      ({ playerId }) =>
        round.company !== "pupils" ||
        playerId === room.you.id ||
        leaders.some((row) => row.playerId === playerId),
    ),
  );
  const isAlone = $derived(
    place !== undefined && round.reveals.every(({ count }) => count <= 1) && placed(round).length === 1,
  );
  const isGood = $derived((accuracy ?? 0) >= FAIR_ACCURACY);
  const eye = $derived((accuracy ?? 0) >= 85 ? "sharp" : isGood ? "good" : "learning");
</script>

<RoundResult
  {room}
  {leaders}
  {rows}
  label={t("page.estimate.results.points")}
  {accuracy}
  {isGood}
  isStopped={round.ending !== "played"}
  alone={isAlone ? t("page.estimate.results.alone", { eye }) : undefined}
  {children}
>
  {#snippet own()}
    <ol class="bare row centred" aria-label={t("page.estimate.results.each")}>
      {#each round.marks ?? [] as mark, index (index)}
        {#if mark}
          <li class="pop" style:animation-delay="{index * 80}ms">
            <Tile tone={mark.closest && !isAlone ? "sun" : "cream"}>
              {gainText(room, mark.points)}
            </Tile>
          </li>
        {/if}
      {/each}
    </ol>
  {/snippet}
  {#snippet score(row)}<span>
      <Sentence key="page.match.score" points={roundPoints(room, round, row.points)} />
    </span>{/snippet}
</RoundResult>

<style>
  ol {
    gap: 0.45rem 0.3rem;
  }
</style>
