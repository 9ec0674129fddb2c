<!-- @component A player on the stage, 1.8em across. Without a `player` it is someone who is not named. -->
<script lang="ts">
  import Art from "../../ui/Art.svelte";
  import Avatar from "../../ui/Avatar.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Place from "../../ui/Place.svelte";
  import type { Named } from "../players.ts";

  interface Props {
    player: Named | undefined;
    /** It hops whenever this changes. */
    moves?: number;
    place?: number;
    /** How they ended, where no place says it. */
    mark?: "check" | "close";
    crowned?: boolean;
  }

  let { player, moves = 0, place, mark, crowned = false }: Props = $props();
</script>

<span class={["figure", { crowned, out: mark === "close" }]} aria-hidden="true">
  {#key moves}
    <span class={["body", { hop: moves > 0 }]}>
      {#if player}<Avatar {player} />{:else}<span class="someone middle"><Icon name="person" /></span>{/if}
    </span>
  {/key}
  {#if crowned}
    <span class="crown pop"><Art name="crown" /></span>
  {:else if place}
    <span class="badge pop"><Place {place} /></span>
  {:else if mark}
    <span class="badge mark middle pop {mark}"><Icon name={mark} /></span>
  {/if}
</span>

<style>
  .figure,
  .body {
    position: relative;
    display: flex;
    flex: none;
    border-radius: 50%;
    line-height: 1;
  }
  .someone {
    width: 1.8em;
    height: 1.8em;
    border-radius: 50%;
    background: var(--muted);
    color: var(--ink);
  }
  .out .body {
    filter: grayscale(0.8);
  }
  .hop {
    animation: hop 0.5s ease-out;
  }
  .crowned {
    z-index: 1;
    box-shadow: 0 0 0.5em 0.2em var(--sun);
    animation: hop 0.9s 4 ease-out;
  }
  .crown,
  .badge {
    position: absolute;
    display: flex;
  }
  .crown {
    top: -0.55em;
    right: -0.2em;
    rotate: 24deg;
  }
  .badge {
    top: -0.2em;
    right: -0.4em;
    font-size: max(0.48em, 10px);
  }
  .mark {
    width: 1.5em;
    height: 1.5em;
    border-radius: 50%;
    background: var(--mint);
    color: var(--ink);
  }
  .close {
    background: var(--cream);
  }
  @keyframes hop {
    35% {
      transform: translateY(-0.22em) rotate(-8deg);
    }
  }
</style>
