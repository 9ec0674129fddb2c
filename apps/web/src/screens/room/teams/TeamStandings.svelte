<!-- @component The teams in order, sliding as it changes. It is sized by the font around it. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { flip } from "svelte/animate";
  import { motionMs } from "../../../app/preferences.svelte.ts";
  import { formatNumber, t } from "../../../app/text.ts";
  import { playerIn } from "../../../components/players.ts";
  import TeamEmblem from "../../../components/TeamEmblem.svelte";
  import { teamColour, teamName } from "../../../components/teams.ts";
  import Avatar from "../../../ui/Avatar.svelte";
  import Place from "../../../ui/Place.svelte";
  import Gain from "../Gain.svelte";
  import type { TeamRow } from "./standings.ts";

  interface Props {
    room: Room;
    rows: readonly TeamRow[];
    /** The viewer's own team. */
    ownId?: string;
    /** With what the round did for each. */
    gains?: boolean;
    /** How many of each team's characters ride along. */
    faces?: number;
  }

  let { room, rows, ownId, gains = false, faces = 0 }: Props = $props();
  // The bars grow towards where they will end, and in a class they are all full.
  const best = $derived(Math.max(...(room.teams ?? []).map(({ points = 0 }) => points)) || 1);
  const isPlaced = $derived(rows.some(({ place }) => place));
</script>

<ol class="bare" aria-label={t("page.teams.scores")}>
  {#each rows as row (row.id)}
    {const { id, place, points, playerIds, finisherIds } = $derived(row)}
    <li class="inline" animate:flip={{ duration: motionMs(600) }}>
      <i style:width="{Math.min(100, (100 * (points ?? best)) / best)}%" style:background={teamColour(id)}
      ></i>
      {#if isPlaced}<span class="middle place">
          {#if place}<Place {place} />{/if}
        </span>{/if}
      <TeamEmblem {id} />
      <span class="name">
        {teamName(id)}
        {#if id === ownId}<span class="tag">{t("page.players.you")}</span>{/if}
      </span>
      <span class="faces" aria-hidden="true">
        {#each (finisherIds ?? playerIds).slice(0, faces) as playerId (playerId)}<Avatar
            player={playerIn(room, playerId)}
          />{/each}
      </span>
      {#if gains}<small><Gain {row} /></small>{/if}
      {#if points !== undefined}
        <b aria-hidden="true">{formatNumber(points)}</b>
        <span class="visually-hidden">{t("page.match.points", { points })}</span>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
    font-size: min(1em, 4.7vw);
  }
  li {
    position: relative;
    isolation: isolate;
    gap: 0.35em;
    padding-block: 0.22em;
    padding-inline: 0.3em 0.5em;
    border-radius: 0.6em;
    background: var(--cream);
    color: var(--ink);
    font-weight: 600;
    line-height: 1;
    text-align: start;
  }
  i {
    position: absolute;
    z-index: -1;
    inset: 0 auto;
    inset-inline-start: 0;
    border-radius: inherit;
    transition: width 0.2s linear;
  }
  .place {
    flex: none;
    min-width: 1.45em;
    font-size: 0.9em;
  }
  .tag {
    background: var(--ink);
    color: var(--cream);
  }
  .faces {
    display: flex;
    flex: 1 1 0;
    flex-wrap: wrap;
    height: 1.8em;
    overflow: hidden;
    font-size: 0.7em;
  }
  small {
    font-size: 0.8em;
  }
  b {
    flex: none;
    font-size: 1.3em;
    font-variant-numeric: tabular-nums;
  }
</style>
