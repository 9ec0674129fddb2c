<!-- @component Everyone who is not on the podium's steps. It is sized by the font around it. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { shownName } from "../../app/names.ts";
  import { t } from "../../app/text.ts";
  import Cast from "../../components/Cast.svelte";
  import Avatar from "../../ui/Avatar.svelte";
  import type { LineUp } from "./line-up.ts";
  import { show } from "./show.svelte.ts";
  import TeamStandings from "./teams/TeamStandings.svelte";
  import TitleBadge from "./TitleBadge.svelte";

  /** Past this many, a title has no room to say what earned it. Its holder's own screen still does. */
  const EXPLAINED = 10;
  const ENTRANCE_SECONDS = 1.4;

  let { room, cast, columns = 1 }: { room: Room; cast: LineUp; columns?: number } = $props();
  const { runnersUp, others, more } = $derived(cast);
  const brief = $derived(runnersUp.length > EXPLAINED);
</script>

<!-- Among so few, those who are left out would give the winner away. -->
{#if cast.otherTeams.length > 0}
  <div style:visibility={show.hasReached("winner") ? undefined : "hidden"}>
    <TeamStandings {room} rows={cast.otherTeams} faces={8} />
  </div>
{/if}
{#if runnersUp.length > 0}
  <ol class="bare" aria-label={t("page.bigScreen.runnersUp")} style:--columns={columns}>
    {#each runnersUp as { player, place, points, title, left }, index (player.id)}
      <li
        class="inline pop"
        style:animation-delay="{ENTRANCE_SECONDS * (1 - (index + 1) / runnersUp.length)}s"
      >
        <span class="face">
          <Avatar {player} named />
          {#if points > 0}<b class="middle place">{place}</b>{/if}
        </span>
        <div class="grow">
          <div class="who">
            <bdi translate="no">{shownName(player)}</bdi>
            {#if player.bot}<span class="tag">{t("page.players.bot")}</span>{/if}
            {#if left}<span class="tag">{t("page.match.left")}</span>{/if}
            {#if points > 0}<small class={{ "visually-hidden": brief && title }}>
                {t("page.match.points", { points })}
              </small>{/if}
          </div>
          {#if title}<div class="title"><TitleBadge earned={title} {brief} /></div>{/if}
        </div>
      </li>
    {/each}
  </ol>
{/if}
{#if others.length > 0}
  <div class="others"><Cast label={t("page.players.label")} players={others} /></div>
{/if}
{#if more > 0}<b>{t("page.players.more", { count: more })}</b>{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
    font-size: min(1em, 5.5vw);
  }
  li {
    position: relative;
    gap: 0.45em;
    padding: 0.22em 0.35em;
    border-radius: 0.8em;
    background: var(--sunken);
    line-height: 1.1;
    text-align: start;
  }
  .grow {
    min-width: 0;
  }
  .face {
    position: relative;
    display: flex;
    font-size: 1.45em;
  }
  .place {
    position: absolute;
    inset-inline-start: -0.35em;
    top: -0.25em;
    min-width: 1.45em;
    height: 1.45em;
    border-radius: 0.4em;
    background: var(--cream);
    color: var(--ink);
    font-size: 0.55em;
  }
  .who {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.4em;
  }
  bdi {
    min-width: 0;
    font-weight: 600;
  }
  small,
  .tag {
    font-size: 0.75em;
  }
  .title {
    margin-top: 0.1em;
    color: var(--sun);
    font-size: 0.85em;
  }
  .title :global(small) {
    color: var(--muted);
  }
  .others {
    font-size: 0.75em;
  }
  @media (min-width: 56rem) {
    ol {
      grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    }
  }
</style>
