<!-- @component In calm mode, tells a player that the round went on while it was waiting for them. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { t } from "../../app/text.ts";
  import { partsOf } from "../../games/registry.ts";
  import Art from "../../ui/Art.svelte";
  import Spoken from "../../ui/Spoken.svelte";

  /** Long enough for a slow reader. */
  const SHOWN_MS = 9_000;

  let { room }: { room: Room } = $props();
  let missedAt = $state<number>();
  /** When the hidden clock ends, for as long as the round waits for this player. */
  let awaitedUntil: number | null | undefined;

  $effect(() => {
    const { phase, pause, round, now, game } = room;
    const until = phase === "playing" && !pause && partsOf(game, "play").prompt(room) ? round?.endsAt : null;
    // Estimate's dots go away by themselves, and the question is still open then.
    if (awaitedUntil && awaitedUntil <= now && !until && !pause) missedAt = awaitedUntil;
    // The note makes way for the next question, so that no key moves under a finger later.
    if (until) missedAt = undefined;
    awaitedUntil = until;
  });
  $effect(() => {
    if (!missedAt) return;
    const timer = setTimeout(() => (missedAt = undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if missedAt}
  <p class="callout inline narrow pop">
    <span><Art name="cloud" /></span><b>{t("page.calm.movedOn")}</b>
  </p>
  <Spoken text={t("page.calm.movedOn")} />
{/if}

<style>
  p {
    padding: 0.5rem 0.75rem;
    background: var(--sky);
  }
  span {
    font-size: 1.8em;
  }
</style>
