<!-- @component A glance at the leading rivals, for a phone, where the full list is below the number pad. -->
<script lang="ts">
  import Avatar from "../../ui/Avatar.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { InRound } from "../game.ts";
  import { lanesOf } from "./standings.ts";

  let { room, round }: InRound<"guess"> = $props();
  const rivals = $derived(lanesOf(room, round).filter(({ playerId }) => playerId !== room.you.id));
</script>

<div class="row centred grow" aria-hidden="true">
  {#each rivals.slice(0, 6) as { player, status, attempts, found } (player.id)}
    <span>
      <Avatar {player} />
      {#key found ?? attempts}
        <b class={["cell", "pop", found ? "won" : status]}>
          {#if found !== undefined || status === "guessing"}
            {found ?? attempts}
          {:else}<Icon name={status === "won" ? "check" : "close"} />{/if}
        </b>
      {/key}
    </span>
  {/each}
</div>

<style>
  /* Whoever does not fit wraps out of sight. */
  div {
    gap: 1rem 0.1rem;
    height: 2.1rem;
    overflow: hidden;
    font-size: 0.9rem;
  }
  span {
    position: relative;
    height: 100%;
    padding-inline-end: 0.45rem;
  }
  b {
    position: absolute;
    inset: auto 0 0 auto;
    min-width: 1.1rem;
    height: 1.1rem;
    border-radius: 1rem;
    background: var(--text);
    color: var(--page);
    font-size: 0.75rem;
  }
  .won {
    background: var(--success);
  }
  @media (min-width: 53rem) {
    div {
      display: none;
    }
  }
</style>
