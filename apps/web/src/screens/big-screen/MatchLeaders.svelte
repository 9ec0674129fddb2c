<!-- @component The leaders of the match: on a podium, or in a list beside the round. -->
<script lang="ts">
  import { LIMITS, type Room } from "@numberhall/protocol";
  import { t } from "../../app/text.ts";
  import { placesOnScreen } from "../../components/big-screen/leader.ts";
  import LeaderList from "../../components/big-screen/LeaderList.svelte";
  import Winners from "../../components/big-screen/Winners.svelte";
  import { mayBeCut } from "../../components/players.ts";
  import { partsOf } from "../../games/registry.ts";
  import { matchPlaces, type Placed } from "../room/match-places.ts";
  import Titles from "../room/Titles.svelte";

  let { room, podium = false }: { room: Room; podium?: boolean } = $props();
  const most = $derived(placesOnScreen(room));
  const allListed = $derived.by(() => {
    const [{ players }, { length }] = [room, room.match.standings];
    const isCut = mayBeCut(room, length) && players.length > length;
    return !isCut && room.playerCount === players.length && length < LIMITS.listedPlayers;
  });
  // Whoever is last is left out, which can be told only when the view lists everyone.
  const ranked = $derived.by(() => {
    const placed = matchPlaces(room);
    const { placeIn } = partsOf(room.game, "play");
    const inRound = ({ player }: Placed): number =>
      (room.round && placeIn?.(room.round, player.id)) ?? Number.MAX_SAFE_INTEGER;
    const lastPlace = allListed ? placed.at(-1)?.place : undefined;
    return (
      placed
        .filter(({ points, place }) => points > 0 && (place === 1 || place !== lastPlace))
        // Among equals the round decides who is shown, so that these five agree with the round's podium.
        .sort((a, b) => a.place - b.place || inRound(a) - inRound(b))
    );
  });
  const named = $derived(Math.max(most, podium ? ranked.findLastIndex(({ place }) => place === 1) + 1 : 0));
  const leaders = $derived(
    ranked.slice(0, named).map((row) => ({
      ...row,
      detail: t(row.left ? "page.match.pointsOfLeaver" : "page.match.points", { points: row.points }),
    })),
  );
  /** A line for those who have as many points as the last of the leaders, but do not fit. */
  const footnote = $derived.by(() => {
    const last = ranked[most - 1];
    const tied = ranked.slice(named).filter(({ place }) => place === last?.place).length;
    return last && tied > 0
      ? t("page.bigScreen.level", { counted: allListed, tied, points: last.points })
      : null;
  });
</script>

{#if podium}
  <Winners {room} contest="match" {leaders} {footnote}><Titles {room} /></Winners>
{:else}
  <section class="card stack tight">
    <h2>{t("page.bigScreen.leaders")}</h2>
    {#if leaders.length > 0}
      <LeaderList label={t("page.bigScreen.leaders")} {leaders} />
    {:else}
      <p class="muted">{t("page.bigScreen.noPoints")}</p>
    {/if}
    {#if footnote}<p class="muted">{footnote}</p>{/if}
  </section>
{/if}

<style>
  section {
    flex: 2.6;
    padding: 1rem 0.8rem;
  }
</style>
