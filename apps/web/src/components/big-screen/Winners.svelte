<!-- @component A heading over a podium of three, with the fourth and fifth at its foot. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import type { Snippet } from "svelte";
  import { shownName } from "../../app/names.ts";
  import { t } from "../../app/text.ts";
  import Avatar from "../../ui/Avatar.svelte";
  import Confetti from "../../ui/Confetti.svelte";
  import Sentence from "../../ui/Sentence.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import Champions from "../Champions.svelte";
  import { mayBeCut } from "../players.ts";
  import type { Leader } from "./leader.ts";
  import LeaderList from "./LeaderList.svelte";

  const STEPS = 3;
  /** Any more names would be too small to read from across a room. */
  const CHAMPIONS_SHOWN = 40;

  interface Props {
    room: Room;
    contest: "round" | "match";
    leaders: Leader[];
    /** Goes on from the last of the leaders. */
    footnote?: string | null;
    children?: Snippet;
  }

  let { room, contest, leaders, footnote, children }: Props = $props();
  const winner = $derived(leaders[0] && leaders[1]?.place !== 1 ? shownName(leaders[0].player) : "");
  const champions = $derived(leaders.filter(({ place }) => place === 1));
  const crowded = $derived(champions.length > STEPS);
  const verdict = $derived.by(() => {
    if (winner) return t("page.bigScreen.wins", { contest, name: winner });
    if (crowded && !mayBeCut(room, champions.length))
      return t("page.bigScreen.champions", { count: champions.length });
    return leaders.length > 0
      ? t("page.bigScreen.shared", { contest })
      : t("page.bigScreen.nobodyWon", { contest });
  });
</script>

<section class={["vertical card", { crowded }]}>
  <h1>
    {#if winner}
      <Sentence key="page.bigScreen.wins" {contest}>
        {#snippet name()}<bdi translate="no">{winner}</bdi>{/snippet}
      </Sentence>
    {:else}{verdict}{/if}
  </h1>
  {@render children?.()}
  {#if crowded}
    {const players = $derived(champions.slice(0, CHAMPIONS_SHOWN).map(({ player }) => player))}
    <Champions {players} detail={champions[0]?.detail ?? ""} />
    {#if champions.length > players.length}
      <div>{t("page.players.more", { count: champions.length - players.length })}</div>
    {/if}
    <Confetti />
  {:else if leaders.length > 0}
    <ol class="bare" aria-label={t("page.match.podium")}>
      {#each leaders.slice(0, STEPS) as { player, place, detail }, index (player.id)}
        <li class="vertical" style:order={index === 1 ? -1 : index} style:--wait="{(STEPS - index) * 0.15}s">
          <span class="face"><Avatar {player} /></span>
          <bdi translate="no" style:--letters={shownName(player).length}>
            {shownName(player)}
          </bdi>
          {#if player.bot}<span class="tag">{t("page.players.bot")}</span>{/if}
          <p class="callout place-{place}"><b>{place}</b> {detail}</p>
        </li>
      {/each}
    </ol>
    <Confetti />
  {/if}
  {#if leaders.length > STEPS && !crowded}
    <LeaderList label={t("page.bigScreen.runnersUp")} leaders={leaders.slice(STEPS)} across />
  {/if}
  {#if footnote}<div class="muted">{footnote}</div>{/if}
  <Spoken text={verdict} sound={leaders.length > 0 ? "win" : "loss"} />
</section>

<style>
  section {
    flex: 5;
    gap: 0.6rem;
    padding-block: 1rem;
    text-align: center;
  }
  .crowded {
    flex: 9;
    gap: 0.3rem;
    padding-block: 0.6rem;
  }
  h1 {
    font-size: min(2rem, 10vw);
  }
  h1 bdi {
    font-size: inherit;
  }
  ol {
    display: flex;
    flex: 1;
    justify-content: center;
    gap: min(0.4rem, 2vw);
    min-height: 13rem;
    font-size: min(1em, 5.4vw);
  }
  li {
    flex: 0 1 12rem;
    align-items: center;
    justify-content: end;
    min-width: 0;
  }
  .face {
    font-size: min(1.5rem, 7.5vw);
    line-height: 1;
  }
  bdi {
    flex: none;
    max-width: 100%;
    font-size: 1.4rem;
    font-weight: 600;
  }
  li bdi {
    font-size: min(clamp(1.05rem, 12rem / var(--letters), 1.4rem), 5.4vw);
    line-height: 1.15;
  }
  p {
    display: grid;
    flex: 0 1 35%;
    align-content: center;
    width: 100%;
    padding: 0.3rem 0.1rem;
    border-radius: 1rem 1rem 0.3rem 0.3rem;
    background: var(--coral);
    font-weight: 500;
    line-height: 1.1;
    transform-origin: bottom;
    animation: rise 0.5s var(--wait) var(--spring) backwards;
  }
  .place-1 {
    flex-basis: 66%;
    background: var(--sun);
  }
  .place-2 {
    flex-basis: 50%;
    background: var(--sky);
  }
  b {
    font-size: min(2.6rem, 13vw);
  }
  @keyframes rise {
    from {
      scale: 1 0;
    }
  }
</style>
