<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import type { Snippet } from "svelte";
  import { shownName } from "../../app/names.ts";
  import { sentences, t } from "../../app/text.ts";
  import Champions from "../../components/Champions.svelte";
  import ExportButtons from "../../components/ExportButtons.svelte";
  import { mayBeCut } from "../../components/players.ts";
  import Avatar from "../../ui/Avatar.svelte";
  import Confetti from "../../ui/Confetti.svelte";
  import Headline from "../../ui/Headline.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import KeepGroup from "./KeepGroup.svelte";
  import { matchPlaces } from "./match-places.ts";
  import Titles from "./Titles.svelte";

  let { room, children }: { room: Room; children?: Snippet } = $props();
  const scorers = $derived(matchPlaces(room).filter(({ points }) => points > 0));
  const winners = $derived(scorers.filter(({ place }) => place === 1).map(({ player }) => player));
  const leavers = $derived(
    room.match.standings
      .filter(({ left }) => left)
      .slice(0, 3)
      .map(shownName),
  );
  const won = $derived(winners.length > 0 && room.you.standing?.place === 1);
  const verdict = $derived.by(() => {
    if (winners.length === 0) return t("page.match.nobodyScored");
    if (mayBeCut(room, winners.length)) return t("page.bigScreen.shared", { contest: "match" });
    if (winners.length > 3) return t("page.match.sharedByMany", { count: winners.length });
    if (winners.length > 1) return t("page.match.shared", { names: winners.map(shownName) });
    return won ? t("page.match.youWin") : t("page.match.wins", { name: winners.map(shownName).join("") });
  });

  const longestWord = (name: string): number => Math.max(...name.split(/[ -]/).map(({ length }) => length));
</script>

<section style:--width="34rem" class="card stack narrow">
  <Headline>{verdict}</Headline>
  {#if room.match.round < room.match.rounds || leavers.length > 0}
    <p class="centred muted">
      {sentences(
        room.match.round < room.match.rounds &&
          t("page.match.endedEarly", { round: room.match.round, rounds: room.match.rounds }),
        leavers.length > 0 && t("page.match.leavers", { count: leavers.length, names: leavers }),
      )}
    </p>
  {/if}
  {#if winners.length > 3}
    <Champions players={winners} detail={t("page.match.points", { points: scorers[0]?.points ?? 0 })} />
  {:else}
    <ol class="bare" aria-label={t("page.match.podium")}>
      {#each scorers.slice(0, 3) as { player, points, place }, index (player.id)}
        <li class="pop" style:order={[1, 0, 2][index]} style:animation-delay="{(2 - index) * 0.2}s">
          <span class="face"><Avatar {player} /></span>
          <bdi translate="no" style:--letters={longestWord(shownName(player))}>{shownName(player)}</bdi>
          <div class="step callout" data-place={place}>
            <b>{place}</b>
            {t("page.match.points", { points })}
          </div>
        </li>
      {/each}
    </ol>
  {/if}
  <Titles {room} />
  {@render children?.()}
  <KeepGroup {room} />
  {#if room.you.may.includes("read-results")}<div class="row centred">
      <ExportButtons code={room.code} />
    </div>{/if}
  {#if won}<Confetti />{/if}
  <Spoken text={verdict} />
</section>

<style>
  ol {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: min(0.4rem, 2vw);
    text-align: center;
    font-size: min(1em, 6vw);
  }
  li {
    display: grid;
    flex: 1 1 0;
    max-width: 60%;
    min-width: 0;
    grid-template-columns: minmax(0, 1fr);
  }
  .face {
    font-size: min(1.6rem, 8vw);
  }
  /* A step is a third of a phone wide, and a word should not break on it. */
  bdi {
    font-weight: 600;
    line-height: 1.15;
    font-size: min(1em, max(12px, 44vw / var(--letters)));
  }
  .step {
    display: grid;
    align-content: center;
    height: 4.25rem;
    border-radius: var(--radius) var(--radius) 0.3rem 0.3rem;
    background: var(--coral);
    line-height: 1.1;
  }
  [data-place="1"] {
    height: 7.5rem;
    background: var(--sun);
  }
  [data-place="2"] {
    height: 5.75rem;
    background: var(--sky);
  }
  b {
    font-size: min(2rem, 10vw);
  }
</style>
