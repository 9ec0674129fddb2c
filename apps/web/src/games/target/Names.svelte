<!-- @component Some players as characters with names, and how many more there are. -->
<script lang="ts">
  import { t } from "../../app/text.ts";
  import type { Named } from "../../components/players.ts";
  import Avatar from "../../ui/Avatar.svelte";
  import PlayerName from "../../ui/PlayerName.svelte";
  import { shownName } from "../../app/names.ts";

  interface Props {
    players: readonly Named[];
    /** With those who may not be named. */
    count: number;
    /** Past this many, only their characters are drawn. */
    mostNamed: number;
  }

  let { players, count, mostNamed }: Props = $props();
  const more = $derived(count - players.length);
</script>

<p class="row centred">
  {#each players as player (player.id)}
    {#if players.length <= mostNamed}
      <span class="pop"><PlayerName {player} /></span>
    {:else}
      <span class="middle pop face" role="img" aria-label={shownName(player)}><Avatar {player} /></span>
    {/if}
  {/each}
  {#if more > 0}
    <b>{players.length > 0 ? t("page.players.more", { count: more }) : t("page.players.count", { count })}</b>
  {/if}
</p>

<style>
  p {
    gap: 0.2em 0.6em;
  }
  .face + .face {
    margin-inline-start: -0.9em;
  }
</style>
