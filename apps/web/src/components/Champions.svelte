<!-- @component Everyone who shares first place, on one wide top step. It is for more than a podium has steps. -->
<script lang="ts">
  import { shownName } from "../app/names.ts";
  import { t } from "../app/text.ts";
  import Avatar from "../ui/Avatar.svelte";
  import Icon from "../ui/Icon.svelte";
  import { toneOf } from "../ui/tones.ts";
  import type { Named } from "./players.ts";

  const FEW = 6;
  const TILTED_LETTERS = 8;

  let { players, detail }: { players: readonly Named[]; /** What they all got. */ detail: string } = $props();
  const size = $derived(players.length <= FEW ? 1.35 : 1.1);

  /** A long name is tilted less, or its ends would cover its neighbours. */
  function tiltOf({ name }: Named, index: number): number {
    return (((index * 5) % 7) - 3) * Math.min(1, TILTED_LETTERS / name.length) ** 2;
  }
</script>

<div class="vertical">
  <ul class="bare" aria-label={t("page.match.podium")} style:font-size="min({size}rem, 7vw)" data-shrinks>
    {#each players as player, index (player.id)}
      <li
        class="middle callout pop"
        style:background="var(--{toneOf(player.id)})"
        style:rotate="{tiltOf(player, index)}deg"
        style:animation-delay="{index / players.length}s"
      >
        <Avatar {player} />
        <bdi translate="no">{shownName(player)}</bdi>
      </li>
    {/each}
  </ul>
  <p class="middle callout"><Icon name="crown" /> <b>1</b> {detail} <Icon name="crown" /></p>
</div>

<style>
  div {
    flex: 1;
    gap: 0.6rem;
  }
  ul {
    display: flex;
    flex-wrap: wrap-reverse;
    justify-content: center;
    gap: 0.35em 0.3em;
  }
  li,
  p {
    gap: 0.3em;
    font-weight: 600;
  }
  li {
    max-width: 100%;
    padding-block: 0.15em;
    padding-inline: 0.15em 0.6em;
    border-radius: 2em;
    box-shadow: 0 0.12em 0 var(--edge);
  }
  bdi {
    min-width: 0;
    line-height: 1.15;
  }
  p {
    gap: 0 0.6em;
    padding: 0.1rem 0.5rem;
    border-radius: 1rem 1rem 0.3rem 0.3rem;
    background: var(--sun);
    font-size: min(1.4rem, 7vw);
    flex-wrap: wrap;
  }
  b {
    font-size: min(2.6rem, 13vw);
    line-height: 1.2;
  }
</style>
