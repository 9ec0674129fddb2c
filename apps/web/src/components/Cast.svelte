<!-- @component Players as their characters, who hop in as they come and as they change. It is sized by the font around it. -->
<script lang="ts" generics="Member extends Named">
  import type { Snippet } from "svelte";
  import { shownName } from "../app/names.ts";
  import { t } from "../app/text.ts";
  import Avatar from "../ui/Avatar.svelte";
  import type { Named } from "./players.ts";

  interface Props {
    label: string;
    players: readonly Member[];
    /** Names go beside the characters, which takes less room than below them. */
    packed?: boolean;
    /** In place of a player's plain character. */
    face?: Snippet<[Member]>;
    note?: Snippet<[Member]>;
  }

  let { label, players, packed = false, face, note }: Props = $props();
</script>

<ul class={["bare", { packed }]} aria-label={label}>
  {#each players as player, index (player.id)}
    <li>
      <span class="face" style:animation-delay="{-0.37 * index}s">
        {#if face}{@render face(player)}{:else}
          {#key player.character}<span class="middle pop"><Avatar {player} named /></span>{/key}
        {/if}
      </span>
      <span class="name">
        <bdi translate="no">{shownName(player)}</bdi>{#if player.bot}<span class="tag">
            {t("page.players.bot")}
          </span>{/if}{@render note?.(player)}
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    align-items: start;
    justify-content: center;
    gap: 0.5em 0.6em;
    font-weight: 600;
    line-height: 1.12;
  }
  li {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.15em;
    max-width: min(100%, 8em);
    animation: hop-in 0.55s var(--spring) backwards;
  }
  .face {
    position: relative;
    display: flex;
    font-size: 2.2em;
    animation: sway 3.2s ease-in-out infinite;
  }
  .name {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.1em 0.25em;
    min-width: 0;
    max-width: 100%;
  }
  bdi {
    min-width: 0;
  }
  .packed {
    align-items: center;
    gap: 0.3em;
  }
  .packed li {
    flex-direction: row;
    gap: 0.3em;
    max-width: min(100%, 11em);
    padding-inline-end: 0.6em;
    border-radius: 1.3em;
    background: var(--sunken);
  }
  .packed .face {
    font-size: 1.3em;
    animation: none;
  }
  .packed .name {
    justify-content: start;
    text-align: start;
  }
  @keyframes hop-in {
    from {
      scale: 0.2;
      rotate: -25deg;
    }
  }
  @keyframes sway {
    0%,
    100% {
      rotate: -4deg;
    }
    50% {
      rotate: 4deg;
    }
  }
</style>
