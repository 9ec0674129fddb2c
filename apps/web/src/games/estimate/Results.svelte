<!-- @component A round's end on a player's own device: who won, how near they were, and each question again. -->
<script lang="ts">
  import { FAIR_ACCURACY } from "@numberhall/rules/estimate";
  import type { Snippet } from "svelte";
  import { sentences, t } from "../../app/text.ts";
  import { nameIn, playerIn } from "../../components/players.ts";
  import RankedList from "../../components/RankedList.svelte";
  import Confetti from "../../ui/Confetti.svelte";
  import Headline from "../../ui/Headline.svelte";
  import Sentence from "../../ui/Sentence.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import Tile from "../../ui/Tile.svelte";
  import type { InRound } from "../game.ts";
  import { leadersOf, placed } from "./leaders.ts";

  let { room, round, children }: InRound<"estimate"> & { children: Snippet } = $props();
  const youId = $derived(room.you.id);
  const { accuracy, place, points = 0 } = $derived({ ...round.standing });
  const leaders = $derived(leadersOf(round));
  const winnerIds = $derived(leaders.filter((row) => row.place === 1).map(({ playerId }) => playerId));
  const rows = $derived(
    placed(round)
      .filter(
        ({ playerId }) =>
          round.company !== "pupils" ||
          playerId === youId ||
          leaders.some((row) => row.playerId === playerId),
      )
      .map((row) => ({ ...row, player: playerIn(room, row.playerId) })),
  );
  const isAlone = $derived(
    place !== undefined && round.reveals.every(({ count }) => count <= 1) && placed(round).length === 1,
  );
  const hasWon = $derived(isAlone ? (accuracy ?? 0) >= FAIR_ACCURACY : place === 1 && points > 0);
  const heading = $derived.by(() => {
    if (round.ending !== "played") return t("page.estimate.results.stopped");
    if (isAlone)
      return t("page.estimate.results.alone", {
        eye: (accuracy ?? 0) >= 85 ? "sharp" : hasWon ? "good" : "learning",
      });
    if (winnerIds.length > 1) return t("page.bigScreen.shared", { contest: "round" });
    if (hasWon) return t("page.guess.outcome.won");
    const [id] = winnerIds;
    return id
      ? t("page.bigScreen.wins", { contest: "round", name: nameIn(room, id) })
      : t("page.bigScreen.nobodyWon", { contest: "round" });
  });
</script>

<section class="card stack centred" style:--gap="0.7rem" aria-label={t("page.guess.outcome.label")}>
  <Headline>{heading}</Headline>
  {#if accuracy !== undefined}
    <p class="row centred accuracy pop">
      <Tile tone={accuracy >= FAIR_ACCURACY ? "mint" : "sun"} tilt={-3}>
        {t("page.guess.accuracy.percent", { accuracy })}
      </Tile>
      <b>{t("page.guess.accuracy.name")}</b>
    </p>
    <ol class="bare row centred marks" aria-label={t("page.estimate.results.each")}>
      {#each round.marks ?? [] as mark, index (index)}
        {#if mark}
          <li class="pop" style:animation-delay="{index * 80}ms">
            <Tile tone={mark.closest && !isAlone ? "sun" : "cream"}>
              {t("page.match.gained", { gained: mark.points })}
            </Tile>
          </li>
        {/if}
      {/each}
    </ol>
  {/if}
  {#if !isAlone && rows.length > 0}
    <div>
      <RankedList label={t("page.estimate.results.points")} {rows} {youId}>
        {#snippet detail(row)}<span><Sentence key="page.match.score" points={row.points} /></span>{/snippet}
      </RankedList>
    </div>
  {/if}
  {@render children()}
  {#if hasWon}<Confetti />{/if}
  <Spoken
    text={sentences(heading, accuracy !== undefined && t("page.guess.spoken.accuracy", { accuracy }))}
    sound={hasWon ? "win" : undefined}
  />
</section>

<style>
  .accuracy {
    font-size: min(2.6rem, 13vw);
  }
  .accuracy b {
    font-size: min(1.4rem, 10vw);
  }
  .marks {
    gap: 0.45rem 0.3rem;
  }
</style>
