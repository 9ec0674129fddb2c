<!-- @component The match's verdict over the podium's steps, which fill as the show goes on. It is sized by the font around it. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { shownName } from "../../app/names.ts";
  import { t } from "../../app/text.ts";
  import Cast from "../../components/Cast.svelte";
  import { mayBeCut } from "../../components/players.ts";
  import TeamEmblem from "../../components/TeamEmblem.svelte";
  import { teamColour } from "../../components/teams.ts";
  import Art from "../../ui/Art.svelte";
  import Avatar from "../../ui/Avatar.svelte";
  import Headline from "../../ui/Headline.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import Tile from "../../ui/Tile.svelte";
  import { MOST_ON_STEPS, type LineUp, type Step } from "./line-up.ts";
  import { show } from "./show.svelte.ts";
  import TitleBadge from "./TitleBadge.svelte";

  const TITLED_CHAMPIONS = 12;
  const TEAM_FACES = 12;

  interface Props {
    room: Room;
    cast: LineUp;
    /** On a player's own screen, whose steps are too narrow for titles. In a match of teams it is their team's id. */
    youId?: string;
  }

  let { room, cast, youId }: Props = $props();
  const { winners, steps } = $derived(cast);
  const areTeams = $derived(steps.some(({ team }) => team));
  const isTold = $derived(show.hasReached("winner"));
  const verdict = $derived.by(() => {
    const names = winners.map(({ player }) => shownName(player));
    if (names.length === 0) return t("page.match.nobodyScored");
    if (areTeams && names.length > 3) return t("page.teams.sharedByMany", { count: names.length });
    if (areTeams && names.length === 1 && winners[0]?.player.id === youId) return t("page.teams.youWin");
    if (mayBeCut(room, names.length)) return t("page.bigScreen.shared", { contest: "match" });
    if (names.length > 3) return t("page.match.sharedByMany", { count: names.length });
    if (names.length > 1) return t("page.match.shared", { names });
    return winners[0]?.player.id === youId
      ? t("page.match.youWin")
      : t("page.match.wins", { name: names.join("") });
  });
  const buildUp = $derived(t("page.match.buildUp", { beat: show.beat ?? "" }));
  const isUp = ({ place }: Step): boolean => show.hasReached(place === 3 ? "third" : "winner");
  /** They wait in the order of their names, which gives nothing away. */
  const finalists = $derived(
    steps.filter((row) => !isUp(row)).sort((a, b) => a.player.name.localeCompare(b.player.name)),
  );
  const longestWord = (name: string): number => Math.max(...name.split(/[ -]/).map(({ length }) => length));
</script>

{#snippet face({ player, team }: Step)}
  {#if team}<TeamEmblem id={team.id} />{:else}<Avatar {player} named />{/if}
{/snippet}

<div class="verdict">
  <Headline>
    {#key isTold || buildUp}<span class="block pop">{isTold ? verdict : buildUp}</span>{/key}
  </Headline>
</div>
<div class="layers steps">
  {#if steps.length > MOST_ON_STEPS && !areTeams}
    <div class={["vertical champions", { up: isTold, many: steps.length > TITLED_CHAMPIONS }]}>
      <div class="who">
        <Cast
          label={t("page.match.podium")}
          players={steps.map(({ player, title }) => ({ ...player, title }))}
          packed={steps.length > TITLED_CHAMPIONS}
        >
          {#snippet note({ title })}
            {#if title && steps.length <= TITLED_CHAMPIONS}<small>
                <TitleBadge earned={title} brief />
              </small>{/if}
          {/snippet}
        </Cast>
      </div>
      <div class="step callout">
        <b class="place">1</b>
        <b class="earned">{t("page.match.points", { points: steps[0]?.points ?? 0 })}</b>
      </div>
    </div>
  {:else if steps.length > 0}
    <ol class="bare" aria-label={t("page.match.podium")}>
      {#each steps as row, index (row.player.id)}
        {const { player, place, points, title, left, team } = $derived(row)}
        <!-- The best stand in the middle, and the others by turns on either side. -->
        <li class={{ up: isUp(row) }} style:order={index % 2 ? -index : index} data-place={place}>
          <div class="who">
            <span class="face">
              {#if place === 1}<span class="crown"><Art name="crown" /></span>{/if}
              {@render face(row)}
            </span>
            <bdi translate="no" style:--letters={longestWord(shownName(player))}>{shownName(player)}</bdi>
            {#if player.bot}<span class="tag">{t("page.players.bot")}</span>{/if}
            {#if left}<span class="tag">{t("page.match.left")}</span>{/if}
          </div>
          <div class="step callout" style:background={team && isUp(row) ? teamColour(team.id) : undefined}>
            <b class="place">{place}</b>
            <div class="earned">
              {#if points !== undefined}<b>{t("page.match.points", { points })}</b>{/if}
              {#if team}
                <div
                  class="middle members"
                  role="img"
                  aria-label={team.members.slice(0, TEAM_FACES).map(shownName).join(", ")}
                >
                  {#each team.members.slice(0, TEAM_FACES) as member (member.id)}<Avatar
                      player={member}
                    />{/each}
                </div>
              {/if}
              {#if title && !youId}<div class="title"><TitleBadge earned={title} /></div>{/if}
            </div>
          </div>
        </li>
      {/each}
    </ol>
  {/if}
  {#if show.beat === "drumroll"}
    <div class="finalists" aria-hidden="true">
      {#if finalists.length > winners.length}
        {#each finalists as row (row.player.id)}<span>{@render face(row)}</span>{/each}
      {:else}<span><Tile tone="grape" tilt={-5}>?</Tile></span>{/if}
    </div>
  {/if}
</div>
<Spoken text={isTold ? verdict : null} sound={winners.length > 0 ? "fanfare" : "loss"} />

<style>
  .verdict :global(h1) {
    font-size: 1.65em;
  }
  .steps {
    flex: 1;
  }
  ol {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 0.3em;
  }
  li {
    display: grid;
    flex: 0 1 12em;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25em;
    min-width: 0;
  }
  .who {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.1em;
  }
  :is(li, .champions):not(.up) :is(.who, .earned) {
    visibility: hidden;
  }
  .up .who {
    animation: land 0.6s var(--spring) backwards;
  }
  .face {
    display: grid;
    justify-items: center;
    font-size: 2.3em;
  }
  [data-place="1"] .face {
    font-size: 2.9em;
  }
  .up[data-place="1"] .face {
    animation: hop 1s 0.6s 4;
  }
  .crown {
    z-index: 1;
    display: flex;
    margin-bottom: -0.3em;
    font-size: 0.85em;
  }
  bdi {
    max-width: 100%;
    font-size: min(1.25em, 12em / var(--letters));
    font-weight: 600;
    line-height: 1.1;
  }
  .step {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    padding: 0.2em 0.2em 0.4em;
    border-radius: 0.7em 0.7em 0.2em 0.2em;
    background: var(--coral);
    line-height: 1.1;
    min-height: var(--height, 5em);
  }
  [data-place="1"] .step {
    --height: 8em;
    padding-top: 1.9em;
    background: var(--sun);
  }
  [data-place="2"] .step {
    --height: 6.5em;
    padding-top: 1em;
    background: var(--sky);
  }
  .champions {
    justify-content: end;
    gap: 0.4em;
  }
  .many .who {
    font-size: 0.8em;
  }
  .champions .step {
    --height: 0;
    background: var(--sun);
  }
  small {
    font-size: 0.7em;
  }
  .place {
    font-size: 1.8em;
    line-height: 1;
  }
  .title {
    display: grid;
    align-content: center;
    min-height: 3.7em;
    margin-top: 0.3em;
    padding: 0.25em 0.1em;
    border-radius: 0.5em;
    background: var(--cream);
    font-size: 0.85em;
  }
  .members {
    flex-wrap: wrap;
    gap: 0.1em;
    margin-top: 0.4em;
    font-size: 0.8em;
  }
  .up :is(.title, .members) {
    animation: land 0.4s 1s var(--spring) backwards;
  }
  .finalists {
    display: flex;
    align-items: start;
    justify-content: center;
    gap: 0.1em;
    padding-top: 0.3em;
    font-size: min(2.4em, 10vw);
  }
  .finalists span {
    display: flex;
    animation: hop 0.4s infinite;
  }
  .finalists span:nth-child(even) {
    animation-delay: -0.2s;
  }
  @keyframes land {
    from {
      opacity: 0;
      translate: 0 -2em;
    }
  }
  @keyframes hop {
    30% {
      translate: 0 -0.15em;
    }
    60% {
      translate: 0;
    }
  }
</style>
