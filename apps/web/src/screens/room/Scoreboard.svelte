<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { t } from "../../app/text.ts";
  import { seesEveryone } from "../../components/players.ts";
  import RankedList from "../../components/RankedList.svelte";
  import Button from "../../ui/Button.svelte";
  import Sentence from "../../ui/Sentence.svelte";
  import { countUp } from "./count-up.ts";
  import { roundTitle } from "./flow.ts";
  import Gain from "./Gain.svelte";
  import { isEveryoneListed } from "./line-up.ts";
  import { matchPlaces } from "./match-places.ts";
  import { show } from "./show.svelte.ts";
  import { areRanked, teamRows } from "./teams/standings.ts";
  import TeamStandings from "./teams/TeamStandings.svelte";

  let { room }: { room: Room } = $props();
  let isDismissed = $state(false);
  /** On a phone they lie below the round, so they rise into sight to move, unless the player has a next step to take. */
  const raised = $derived(
    show.beat === "standings" && room.match.nextAt !== undefined && !room.pause && !isDismissed,
  );
  const rows = $derived.by(() => {
    // Among only the first few, someone with no points would be singled out.
    const isShown = (id: string, points: number): boolean =>
      points > 0 || id === room.you.id || seesEveryone(room);
    const placed = matchPlaces(room);
    const others = room.players.filter(
      ({ id, unplaced }) => !unplaced && !placed.some(({ player }) => player.id === id),
    );
    const all = [...placed, ...others.map((player) => ({ player, points: 0, place: placed.length + 1 }))];
    const shown = all.filter(({ player, points }) => isShown(player.id, points));
    return countUp(shown, show.counted, seesEveryone(room) && isEveryoneListed(room)).map((counted) => ({
      counted,
      player: counted.player,
      place: counted.points ? counted.place : undefined,
    }));
  });
</script>

<!-- The final scores would give away the winner whom the podium is building up to. -->
{#if !room.match.over || show.hasReached("winner")}
  <section class={["card stack tighter", { raised }]}>
    <div class="inline apart">
      <h2>
        {t("page.match.scores")}
        <small class="muted">
          {room.match.endless
            ? roundTitle(room)
            : t("page.match.scoresAfter", { round: room.match.round, rounds: room.match.rounds })}
        </small>
      </h2>
      {#if raised}<span class="close">
          <Button
            icon="close"
            size="small"
            aria-label={t("page.dialog.close")}
            onclick={() => (isDismissed = true)}
          />
        </span>{/if}
    </div>
    {#if room.teams && areRanked(room.teams)}
      <TeamStandings
        {room}
        rows={teamRows(room.teams, show.counted, show.teamsBefore)}
        ownId={room.you.playedFor ?? room.you.teamId}
        gains={room.phase === "results" && show.hasReached("standings")}
      />
    {:else if room.teams?.some(({ rounds }) => rounds > 0)}
      <p class="muted">{t("page.teams.withTeacher")}</p>
    {/if}
    <RankedList label={t("page.match.scores")} {rows} youId={room.you.id}>
      {#snippet detail({ counted })}
        {#if counted.left}<small class="tag">{t("page.match.left")}</small>{/if}
        {#if show.hasReached("standings") && (room.match.round > 1 || show.beat === "standings")}
          <small class="muted"><Gain row={counted} /></small>
        {/if}
        <span class="score"><Sentence key="page.match.score" points={counted.points} /></span>
      {/snippet}
    </RankedList>
  </section>
{/if}

<style>
  .score :global(b) {
    font-size: 1.4rem;
    font-variant-numeric: tabular-nums;
  }
  .close {
    display: none;
  }
  @media (max-width: 53rem) {
    .close {
      display: block;
    }
    .raised {
      position: fixed;
      z-index: 4;
      inset: auto 0.5rem 0.6rem;
      max-height: calc(var(--screen-height) - 4.5rem);
      overflow-y: auto;
      box-shadow: 0 0 0 100vmax #0d093099;
      animation: rise 0.35s ease-out;
    }
  }
  @keyframes rise {
    from {
      translate: 0 100%;
    }
  }
</style>
