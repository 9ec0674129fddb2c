<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import type { Snippet } from "svelte";
  import { shownName } from "../../app/names.ts";
  import { sentences, t } from "../../app/text.ts";
  import ExportButtons from "../../components/ExportButtons.svelte";
  import Together from "../../components/Together.svelte";
  import Avatar from "../../ui/Avatar.svelte";
  import Confetti from "../../ui/Confetti.svelte";
  import Spotlight from "../../ui/Spotlight.svelte";
  import KeepGroup from "./KeepGroup.svelte";
  import { lineUp, MOST_ON_STEPS } from "./line-up.ts";
  import PodiumCrowd from "./PodiumCrowd.svelte";
  import PodiumSteps from "./PodiumSteps.svelte";
  import { show } from "./show.svelte.ts";
  import TitleBadge from "./TitleBadge.svelte";

  /** A larger crowd goes below the buttons, so that Rematch stays within reach. */
  const FEW = 3;

  let { room, children }: { room: Room; children?: Snippet } = $props();
  const { match, you } = $derived(room);
  const cast = $derived(lineUp(room));
  const crowd = $derived(cast.runnersUp.length + cast.others.length);
  const isTold = $derived(show.hasReached("winner"));
  const youId = $derived(cast.steps[0]?.team ? (you.playedFor ?? you.teamId) : you.id);
  const hasWon = $derived(
    cast.winners.some(({ player, team }) => (team ? player.id === youId : you.standing?.place === 1)),
  );
  const leavers = $derived(
    match.standings
      .filter(({ left }) => left)
      .slice(0, 3)
      .map(shownName),
  );
  /** The titles of those on the steps, and the viewer's own unless the list below them has it. */
  const honours = $derived.by(() => {
    const onSteps = cast.steps.length <= MOST_ON_STEPS ? cast.steps : [];
    const inSight = [...onSteps, ...(crowd <= FEW ? cast.runnersUp : [])];
    const own = inSight.some(({ player }) => player.id === you.id) ? [] : [{ player: you, title: you.title }];
    return [...onSteps, ...own].flatMap(({ player, title }) => (title ? { player, title } : []));
  });
</script>

{#if show.hasReached("crowd")}
  <div style:--width="34rem" class="stack narrow">
    {#if you.calm}<Together {room} isFinal />{:else}
      <Spotlight dim={show.beat === "drumroll"}>
        <div class="vertical steps"><PodiumSteps {room} {cast} {youId} /></div>
        <!-- It keeps its room during the build-up, so that the buttons below do not move. -->
        {#if honours.length > 0}
          <ul
            class="bare stack"
            style:visibility={isTold ? undefined : "hidden"}
            aria-label={t("page.party.titles")}
          >
            {#each honours as { player, title }, index (player.id)}
              <li class={["inline callout", { pop: isTold }]} style:animation-delay="{0.15 * index}s">
                <Avatar {player} />
                <span class="visually-hidden">{shownName(player)}</span>
                <TitleBadge earned={title} />
              </li>
            {/each}
          </ul>
        {/if}
        {#if crowd <= FEW}<PodiumCrowd {room} {cast} />{/if}
        {#if match.round < match.rounds || leavers.length > 0}
          <p class="muted">
            {sentences(
              match.round < match.rounds &&
                t("page.match.endedEarly", { round: match.round, rounds: match.rounds }),
              leavers.length > 0 && t("page.match.leavers", { count: leavers.length, names: leavers }),
            )}
          </p>
        {/if}
      </Spotlight>{/if}
    {@render children?.()}
    <KeepGroup {room} />
    {#if you.may.includes("read-results")}<div class="row centred">
        <ExportButtons code={room.code} />
      </div>{/if}
    {#if crowd > FEW && !you.calm}<Spotlight><PodiumCrowd {room} {cast} /></Spotlight>{/if}
    {#if isTold && hasWon}<Confetti />{/if}
  </div>
{/if}

<style>
  .steps {
    gap: 0.6em;
    font-size: min(1.1rem, 4.2vw);
  }
  ul {
    --gap: 0.25em;
    font-size: min(1em, 5.5vw);
  }
  li {
    position: relative;
    padding: 0.2em 0.4em;
    background: var(--cream);
    text-align: start;
  }
</style>
