<!-- @component Who has locked in. Among pupils it only counts, so that nobody is seen to be the last. -->
<script lang="ts">
  import { shownName } from "../../app/names.ts";
  import { t } from "../../app/text.ts";
  import { playerIn } from "../../components/players.ts";
  import Avatar from "../../ui/Avatar.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { InRound } from "../game.ts";

  const MOST_NAMED = 10;
  const MOST_DRAWN = 48;

  /** `compact` is one strip of faces, for when the markers need the room. */
  let { room, round, compact = false }: InRound<"estimate"> & { compact?: boolean } = $props();
  const { acted, waiting, stage, question, company } = $derived(round);
  const total = $derived(acted + waiting);
  /** The giver of a clue places no marker, and no subject bets. */
  const idleId = $derived(
    question?.kind === "scale" || stage === "betting" ? question?.subjectId : undefined,
  );
  const rows = $derived(
    round.standings.filter(({ playerId, status }) => status !== "out" && playerId !== idleId),
  );
  const isNamed = $derived(company !== "pupils" && total <= MOST_DRAWN);
  const drawn = $derived(Math.min(total, MOST_DRAWN));
  const scale = $derived(drawn <= 5 ? 1 : drawn <= MOST_NAMED ? 0.8 : drawn <= 20 ? 0.62 : 0.46);
  const count = $derived(t("page.estimate.lockedIn", { acted, total }));
</script>

<div class={["locked-in", { compact }]}>
  <ul class="bare" aria-label={count} aria-hidden={!isNamed} style:--scale={scale}>
    {#if isNamed}
      {#each rows as { playerId, status } (playerId)}
        {const player = $derived(playerIn(room, playerId))}
        <li class={status}>
          <span class="face"><Avatar {player} /></span>
          {#if status === "done"}<span class="tick middle pop"><Icon name="check" /></span>{/if}
          <bdi translate="no" class={{ "visually-hidden": compact || rows.length > MOST_NAMED }}>
            {shownName(player)}
          </bdi>
          <span class="visually-hidden">{t("page.estimate.status", { status })}</span>
        </li>
      {/each}
    {:else}
      {#each { length: drawn }, index (index)}
        <li class="face">
          {#if index < Math.floor((drawn * acted) / total)}
            <span class="blank in middle pop"><Icon name="check" /></span>
          {:else}<span class="blank"></span>{/if}
        </li>
      {/each}
    {/if}
  </ul>
  {#if stage !== "clue"}<p class="centred muted"><b>{count}</b></p>{/if}
</div>

<style>
  .locked-in {
    display: grid;
    flex: var(--locked-in-flex, none);
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 0.3em;
  }
  .compact {
    --face-size: 1em;
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.2em 0.8em;
    font-size: 0.85em;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: calc(0.3em * var(--scale)) calc(0.7em * var(--scale));
  }
  li {
    position: relative;
    display: grid;
    align-content: start;
    justify-items: center;
  }
  .face {
    display: flex;
    font-size: min(var(--face-size, 1.25em) * var(--scale), 9vw);
  }
  .deciding .face {
    opacity: 0.85;
    scale: 0.82;
    animation: ponder 1.6s ease-in-out infinite;
  }
  .deciding:nth-child(even) .face {
    animation-delay: -0.8s;
  }
  .tick {
    position: absolute;
    top: 0;
    left: calc(50% + 0.6em);
    font-size: min(var(--face-size, 1.25em) * var(--scale) * 0.55, 5vw);
  }
  .tick,
  .in {
    padding: 0.1em;
    border: var(--border);
    border-radius: 50%;
    background: var(--mint);
    color: var(--ink);
  }
  .blank {
    width: 1.8em;
    height: 1.8em;
    border-radius: 50%;
  }
  .blank:not(.in) {
    border: 0.125rem dashed var(--muted);
  }
  bdi {
    max-width: min-content;
    min-width: min(100%, 5em);
    font-size: min(0.78em, 5vw);
    font-weight: 500;
    line-height: 1.1;
    text-align: center;
  }
  p {
    font-size: 0.9em;
  }
  @keyframes ponder {
    50% {
      translate: 0 -0.12em;
      rotate: 5deg;
    }
  }
</style>
