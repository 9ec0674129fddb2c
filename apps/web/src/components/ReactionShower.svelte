<!-- @component Floats each new reaction up the screen. A screen reader is spared them. -->
<script lang="ts">
  import type { Reaction, Room } from "@numberhall/protocol";
  import { untrack } from "svelte";
  import { shownName } from "../app/names.ts";
  import { playerIn } from "./players.ts";

  const SHOWN_MS = 2_500;

  let { room }: { room: Room } = $props();
  let seen = untrack(() => room.reactions.at(-1)?.id ?? -1);
  let floating = $state.raw<Reaction[]>([]);

  $effect(() => {
    const fresh = room.reactions.filter(({ id }) => id > seen);
    if (fresh.length === 0) return;
    seen = fresh.at(-1)?.id ?? seen;
    floating = [...untrack(() => floating), ...fresh];
    setTimeout(() => (floating = floating.slice(fresh.length)), SHOWN_MS);
  });
</script>

<div class="shower overlay" aria-hidden="true">
  {#each floating as { id, playerId, emoji } (id)}
    <div style:right="{2 + ((id * 7) % 20)}%">
      {emoji}<bdi translate="no" class="tag">{shownName(playerIn(room, playerId))}</bdi>
    </div>
  {/each}
</div>

<style>
  .shower {
    z-index: 4;
  }
  .shower div {
    position: absolute;
    bottom: 8%;
    display: grid;
    justify-items: center;
    font-size: 2.5rem;
    animation: float 2.5s ease-out forwards;
  }
  .tag {
    font-size: 0.85rem;
  }
  @keyframes float {
    75% {
      opacity: 1;
    }
    to {
      opacity: 0;
      transform: translateY(-45vh);
    }
  }
</style>
