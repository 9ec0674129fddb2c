<script lang="ts">
  import { EMOJI, type Room } from "@numberhall/protocol";
  import { session } from "../app/session.svelte.ts";
  import { t } from "../app/text.ts";

  let { room }: { room: Room } = $props();
  const company = $derived(room.spectatorCount + room.players.filter(({ bot }) => !bot).length > 1);
</script>

{#if room.options.reactions && company}
  <div class="middle" role="group" aria-label={t("page.room.reactions")}>
    {#each EMOJI as emoji (emoji)}
      <button
        class="bare"
        type="button"
        onclick={() => session.ask("room:react", { code: room.code, emoji })}
      >
        {emoji}
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    gap: min(0.35rem, 1.75vw);
  }
  button {
    width: min(2.9rem, 14.5vw);
    height: min(2.9rem, 14.5vw);
    border-radius: 50%;
    background: var(--faint);
    font-size: min(1.5rem, 7.5vw);
    transition: scale 0.15s var(--spring);
  }
  button:active {
    scale: 1.25;
  }
</style>
