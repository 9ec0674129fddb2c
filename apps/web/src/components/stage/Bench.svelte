<!-- @component Players side by side at the foot of a stage, with their names if those fit. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../app/text.ts";
  import type { Named } from "../players.ts";
  import Figure from "./Figure.svelte";
  import Name from "./Name.svelte";

  const SEATS = 40;
  /** A seat that is narrower than this, in pixels, has no room for a name. */
  const NAMED_FROM = 62;

  interface Props {
    label?: string;
    players: readonly Named[];
    /** The widest that a character gets, in em. */
    size?: number;
    /** This player stands up. */
    raisedId?: string | null;
    /** What a player holds up. */
    sign?: Snippet<[Named]>;
  }

  let { label = t("page.players.label"), players, size = 3, raisedId, sign }: Props = $props();
  let width = $state(0);
  const seated = $derived(players.filter(({ id }, index) => index < SEATS || id === raisedId));
  const rows = $derived(width / seated.length < 26 || (sign && seated.length > 18) ? 2 : 1);
  const seat = $derived((width - 1) / Math.ceil(seated.length / rows));
</script>

<ul class="bare" aria-label={label} bind:clientWidth={width} style:--seat="{seat}px" style:--size="{size}em">
  <!-- They sit down once it is measured, which is when the big screen fits its panels again. -->
  {#each width > 0 ? seated : [] as player (player.id)}
    <li class={{ raised: player.id === raisedId }}>
      {#if sign}<span class="sign middle">{@render sign(player)}</span>{/if}
      <span class="face"><Figure {player} /></span>
      <span class="name"><Name {player} width={6} hidden={seat < NAMED_FROM || rows > 1} /></span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }
  li {
    --width: min(var(--seat), 2.6 * var(--size));
    display: flex;
    flex-direction: column;
    align-items: center;
    width: var(--width);
    text-align: center;
  }
  .sign {
    height: 1.8em;
    font-size: min(0.42 * var(--size), 0.3 * var(--seat));
    white-space: nowrap;
  }
  .face {
    border-radius: 50%;
    font-size: calc(min(var(--size), 0.94 * var(--seat)) / 1.8);
    transition: 0.3s var(--spring);
  }
  .raised .face {
    z-index: 1;
    box-shadow:
      0 0 0 0.12em var(--sun),
      0 0 0.8em 0.2em var(--sun);
    scale: 1.12;
  }
  .name {
    max-width: 100%;
    margin-top: 0.2em;
    font-size: calc(var(--width) / 6.3);
  }
</style>
