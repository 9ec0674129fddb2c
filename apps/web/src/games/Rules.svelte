<!-- @component How to play what a room is playing: its example, and then the rules in full. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import { t } from "../app/text.ts";
  import Example from "./Example.svelte";
  import { GAME_LIST, partsOf } from "./registry.ts";
  import Rules from "./Rules.svelte";

  let { room }: ComponentProps<typeof Example> = $props();
  const { HowToPlay } = $derived(partsOf(room.game, "play"));
  let opened = $state<string[]>([]);
</script>

<Example {room} />
{#if "phase" in room && room.phase === "lobby" && room.options.party}
  {#each GAME_LIST as { name: game, title } (game)}
    <details ontoggle={() => opened.push(game)}>
      <summary>{t(title)}</summary>
      {#if opened.includes(game)}<div class="stack"><Rules room={{ game, settings: {} }} /></div>{/if}
    </details>
  {/each}
{:else}
  <HowToPlay />
{/if}
