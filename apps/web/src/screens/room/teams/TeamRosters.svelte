<!-- @component Who is in which team. The host taps someone to move them. It is sized by the font around it. -->
<script lang="ts">
  import { shownName, type Player, type Room } from "@numberhall/protocol";
  import { teamIds, type TeamId } from "@numberhall/rules";
  import { tick } from "svelte";
  import { crossfade } from "svelte/transition";
  import { announce } from "../../../app/notices.svelte.ts";
  import { motionMs } from "../../../app/preferences.svelte.ts";
  import { session } from "../../../app/session.svelte.ts";
  import { t } from "../../../app/text.ts";
  import TeamEmblem from "../../../components/TeamEmblem.svelte";
  import TeamName from "../../../components/TeamName.svelte";
  import { teamColour, teamName } from "../../../components/teams.ts";
  import Button from "../../../ui/Button.svelte";
  import PlayerName from "../../../ui/PlayerName.svelte";

  interface Props {
    room: Room;
    /** On a big screen, how many teams stand side by side, and how many of the newest names fit in each. */
    stage?: { columns: number; names: number };
  }

  let { room, stage }: Props = $props();
  let chosenId = $state<string | null>(null);
  let list = $state<HTMLElement>();
  const { code, you, players } = $derived(room);
  const hosting = $derived(you.may.includes("configure"));
  const ids = $derived(teamIds(room.options.teams));
  const teams = $derived(room.teams?.filter(({ id }) => ids.includes(id)) ?? []);
  const [send, receive] = crossfade({ duration: () => motionMs(450) });

  async function move(player: Player, teamId: TeamId): Promise<void> {
    chosenId = null;
    if (!(await session.ask("room:move-to-team", { code, playerId: player.id, teamId })).ok) return;
    announce(t("page.teams.moved", { name: shownName(player), team: teamName(teamId) }));
    await tick();
    list
      ?.querySelector<HTMLElement>(`[data-team=${teamId}] [data-player="${player.id}"]`)
      ?.focus({ preventScroll: true });
  }

  /** With two teams there is nothing to ask. */
  function choose(player: Player, from: TeamId): void {
    const [other, another] = ids.filter((id) => id !== from);
    if (other && !another) void move(player, other);
    else chosenId = chosenId === player.id ? null : player.id;
  }
</script>

<div class={["teams", { stage }]} style:--columns={stage?.columns} bind:this={list}>
  {#each teams as { id, playerIds, playerCount } (id)}
    {const members = $derived(
      players.filter((player) => playerIds.includes(player.id)).slice(-(stage?.names ?? 0)),
    )}
    {const chosen = $derived(hosting && members.find((player) => player.id === chosenId))}
    <div class="team pop" style:--team={teamColour(id)} data-team={id}>
      <h3 class="inline">
        <TeamEmblem {id} />
        <span class="grow">{teamName(id)}</span>
        <span aria-hidden="true">{playerCount}</span>
        <span class="visually-hidden">{t("page.players.count", { count: playerCount })}</span>
      </h3>
      <ul class="bare" aria-label={teamName(id)}>
        {#each members as player (player.id)}
          <li
            class={{ away: !player.connected }}
            in:receive={{ key: player.id }}
            out:send={{ key: player.id }}
          >
            {#snippet name()}
              <PlayerName {player} you={!stage && player.id === you.id} />
              {#if !player.connected && !stage}<small>{t("page.players.away")}</small>{/if}
            {/snippet}
            {#if hosting}
              <button
                class="bare"
                type="button"
                data-player={player.id}
                aria-label={t("page.teams.move", { name: shownName(player) })}
                aria-expanded={ids.length > 2 ? chosenId === player.id : undefined}
                onclick={() => choose(player, id)}
              >
                {@render name()}
              </button>
            {:else}<span class="member">{@render name()}</span>{/if}
          </li>
        {/each}
      </ul>
      {#if playerCount > members.length}<small>
          {t("page.players.more", { count: playerCount - members.length })}
        </small>{/if}
      {#if playerCount === 0}<small class="muted">{t("page.teams.empty")}</small>{/if}
      {#if chosen}
        <div
          class="row centred targets pop"
          role="group"
          aria-label={t("page.teams.move", { name: shownName(chosen) })}
          {@attach (targets) => targets.querySelector("button")?.focus()}
        >
          {#each ids.filter((other) => other !== id) as other (other)}
            <button class="bare" type="button" onclick={() => move(chosen, other)}>
              <TeamName id={other} />
            </button>
          {/each}
        </div>
      {/if}
    </div>
  {/each}
</div>
{#if hosting && room.playerCount > 0}
  <div class="row centred hint">
    <small class="muted">{t("page.teams.tapToMove")}</small>
    <Button size="small" tone="grape" icon="swap" onclick={() => session.ask("room:shuffle-teams", { code })}>
      {t("page.teams.shuffle")}
    </Button>
  </div>
{/if}

<style>
  .teams {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 12em), 1fr));
    gap: 0.6em;
    width: 100%;
    font-size: min(1em, 5.5vw);
  }
  .team {
    display: flex;
    flex-direction: column;
    padding-bottom: 0.2em;
    border: 0.14em solid var(--team);
    border-radius: 0.9em;
    background: var(--sunken);
    text-align: center;
  }
  h3 {
    gap: 0.45em;
    padding: 0.25em 0.5em 0.35em;
    border-radius: 0.6em 0.6em 0 0;
    background: var(--team);
    color: var(--ink);
    font-size: 1.05em;
    line-height: 1;
    text-align: start;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3em;
    padding: 0.4em 0.3em 0.2em;
  }
  li {
    max-width: 100%;
  }
  li button,
  .member {
    display: block;
    max-width: 100%;
    padding-block: 0.1em;
    padding-inline: 0.1em 0.6em;
    border-radius: 1.2em;
    font-size: inherit;
  }
  li button {
    background: var(--surface);
  }
  .teams:not(.stage) button {
    min-height: 2.75rem;
  }
  li button:hover,
  li button[aria-expanded="true"] {
    box-shadow: 0 0 0 0.14em var(--team);
  }
  .away :global([data-character]) {
    filter: grayscale(1);
  }
  .targets {
    gap: 0.3em;
    padding: 0.3em;
  }
  .hint {
    gap: 0.3rem 0.8rem;
    margin-top: 0.5rem;
    font-size: min(1rem, 7vw);
  }
  @media (min-width: 56rem) {
    .stage {
      flex: 1;
      grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    }
    .stage ul {
      margin-block: auto;
    }
  }
</style>
