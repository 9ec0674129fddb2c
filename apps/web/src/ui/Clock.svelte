<!-- @component The time left until `endsAt` on the server's clock, sized by the font around it. -->
<script lang="ts">
  import { cue } from "../app/cues.ts";
  import { clockText, t } from "../app/text.ts";
  import { secondsUntil } from "../app/time-left.svelte.ts";
  import Icon from "./Icon.svelte";

  const LAST_SECONDS = 5;

  let { endsAt, compact = false }: { endsAt: number | null; /** Only the seconds. */ compact?: boolean } =
    $props();
  const seconds = $derived(endsAt === null ? null : secondsUntil(endsAt));

  $effect(() => {
    if (!compact && seconds && seconds <= LAST_SECONDS) cue("hurry");
  });
</script>

{#if seconds !== null}
  <span role="timer" aria-label={t("page.clock.timeLeft")} class={{ compact, urgent: seconds <= 10 }}>
    {#if compact}{seconds}{:else}<Icon name="clock" />{clockText(seconds)}{/if}
  </span>
{/if}

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 0.3em;
    min-width: 4.7em;
    padding: 0.15em 0.5em;
    border: var(--border);
    border-radius: 2em;
    background: var(--surface);
    color: var(--text);
    font-weight: 600;
    flex: none;
    font-size: min(1em, 13vw);
  }
  .compact {
    flex: none;
    justify-content: center;
    min-width: 1.9em;
    padding: 0 0.2em;
    line-height: 1.15;
  }
  .urgent {
    background: var(--coral);
    color: var(--ink);
    animation: beat 1s infinite;
  }
  @keyframes beat {
    15% {
      scale: 1.1;
    }
  }
</style>
