<!-- @component How to play what a room is playing: its example, and then the rules in full. -->
<script lang="ts">
  import type { GameName } from "@numberhall/rules";
  import type { ComponentProps } from "svelte";
  import { t } from "../app/text.ts";
  import Example from "./Example.svelte";
  import { GAME_LIST, partsOf } from "./registry.ts";

  let { room }: ComponentProps<typeof Example> = $props();
  let opened = $state<string[]>([]);
</script>

{#snippet inFull(game: GameName)}
  {const { HowToPlay } = $derived(partsOf(game, "play"))}
  <HowToPlay />
{/snippet}

<Example {room} />
{#if "phase" in room && room.phase === "lobby" && room.options.party}
  {#each GAME_LIST as { name: game, title } (game)}
    <details ontoggle={() => opened.push(game)}>
      <summary>{t(title)}</summary>
      {#if opened.includes(game)}<div class="stack">
          <Example room={{ game, settings: {} }} />{@render inFull(game)}
        </div>{/if}
    </details>
  {/each}
{:else}
  {@render inFull(room.game)}
{/if}
