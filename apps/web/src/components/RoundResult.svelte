<!-- @component A graded round's end on a player's own device: who won, how accurate the viewer was, and the places. -->
<script lang="ts" generics="Row extends { playerId: string; place: number }">
  import type { Room } from "@numberhall/protocol";
  import type { Snippet } from "svelte";
  import { sentences, t } from "../app/text.ts";
  import Confetti from "../ui/Confetti.svelte";
  import Headline from "../ui/Headline.svelte";
  import Spoken from "../ui/Spoken.svelte";
  import Tile from "../ui/Tile.svelte";
  import { hidesRanking, nameIn, playerIn } from "./players.ts";
  import RankedList from "./RankedList.svelte";

  interface Props {
    room: Room;
    /** Those who may be named as the winners, and those who may be listed. */
    leaders: readonly Row[];
    rows: readonly Row[];
    label: string;
    accuracy?: number;
    /** Whether that accuracy is a good one. */
    isGood: boolean;
    isStopped: boolean;
    /** A heading in place of the winners and the places, for someone who had no rival or played for a table. */
    alone?: string;
    score?: Snippet<[Row]>;
    /** Goes under the accuracy. */
    own?: Snippet;
    children: Snippet;
  }

  let { room, leaders, rows, label, accuracy, isGood, isStopped, alone, score, own, children }: Props =
    $props();
  const winnerIds = $derived(leaders.filter(({ place }) => place === 1).map(({ playerId }) => playerId));
  const isFirst = $derived(rows.some(({ playerId, place }) => playerId === room.you.id && place === 1));
  const hasWon = $derived(!hidesRanking(room) && (alone ? isGood : isFirst && winnerIds.length > 0));
  const heading = $derived.by(() => {
    if (isStopped) return t("page.estimate.results.stopped");
    if (hidesRanking(room)) return t("page.calm.roundDone");
    if (alone) return alone;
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
    <p class="row centred pop">
      <Tile tone={isGood ? "mint" : "sun"} tilt={-3}>{t("page.guess.accuracy.percent", { accuracy })}</Tile>
      <b>{t("page.guess.accuracy.name")}</b>
    </p>
    {@render own?.()}
  {/if}
  {#if !alone && !room.discussion && rows.length > 0}
    <div>
      <RankedList
        {label}
        rows={rows.map((row) => ({ row, place: row.place, player: playerIn(room, row.playerId) }))}
        youId={room.you.id}
      >
        {#snippet detail({ row })}{@render score?.(row)}{/snippet}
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
  p {
    font-size: min(2.6rem, 13vw);
  }
  b {
    font-size: min(1.4rem, 10vw);
  }
</style>
