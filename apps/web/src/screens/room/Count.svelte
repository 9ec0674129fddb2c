<!-- @component The seconds before play begins, on a tile that is sized by the font around it. Calm mode has a drifting cloud instead. -->
<script lang="ts">
  import { cue } from "../../app/cues.ts";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import Art from "../../ui/Art.svelte";
  import Tile from "../../ui/Tile.svelte";
  import { toneAt } from "../../ui/tones.ts";

  let { seconds }: { seconds: number } = $props();

  $effect(() => {
    if (seconds) cue("tick");
  });
</script>

{#if session.isCalm}
  <div class="drifting" role="img" aria-label={t("page.calm.soon")}>
    <Tile tone="sky"><Art name="cloud" /></Tile>
  </div>
{:else}
  <div role="timer" aria-label={t("page.round.startsIn")}>
    {#key seconds}
      <div class="pop"><Tile tone={toneAt(seconds - 1)} tilt={seconds % 2 ? -5 : 5}>{seconds}</Tile></div>
    {/key}
  </div>
{/if}

<style>
  .drifting {
    animation: drift 3s ease-in-out infinite alternate;
  }
  @keyframes drift {
    to {
      translate: 0 -0.08em;
    }
  }
</style>
