<script lang="ts">
  import type { RoomOf } from "@numberhall/protocol";
  import Icon from "../../../ui/Icon.svelte";
  import Tile from "../../../ui/Tile.svelte";
  import { checkFairness } from "../commitments.ts";

  const LOOKS = {
    fair: {
      tone: "mint",
      icon: "check",
      title: "Fair round: the secret was fixed before your first guess.",
      detail:
        "The server sent a fingerprint of the secret before you guessed. This page has checked the secret against it, and every answer against the secret.",
    },
    unwitnessed: {
      tone: "sun",
      icon: "help",
      title: "Not checked: this page did not see the secret's fingerprint before the first guess.",
      detail:
        "The secret matches the fingerprint that came later, which does not prove that it was fixed from the start. Play a round from its start on this device for the full check.",
    },
    broken: {
      tone: "coral",
      icon: "close",
      title: "Fairness check failed: the secret does not match what the server said earlier.",
      detail:
        "The server, or something between it and you, changed the secret or an answer. Do not trust this result, and tell whoever runs the server.",
    },
  } as const;

  let { room }: { room: RoomOf<"guess"> } = $props();
  const fairness = $derived(checkFairness(room));
</script>

{#if fairness && room.round}
  {const { tone, icon, title, detail } = $derived(LOOKS[fairness.verdict])}
  {const broken = $derived(fairness.verdict === "broken")}
  <div role={broken ? "alert" : undefined}>
    <details open={broken}>
      <summary class={{ problem: broken }}>
        <Tile {tone}><Icon name={icon} /></Tile>
        <span>{title} <u>How?</u></span>
      </summary>
      <div class="stack">
        <p>{detail}</p>
        <p>
          The SHA-256 of <code>{room.code}:{room.round.number}:{room.round.secret}:{room.round.salt}</code>
          must be <code>{fairness.commitment}</code>
        </p>
      </div>
    </details>
  </div>
{/if}

<style>
  summary {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding-block: 0.2rem;
  }
  u {
    color: var(--link);
  }
  .stack {
    --gap: 0.5rem;
    margin-top: 0.5rem;
  }
  code {
    padding: 0.1em 0.3em;
    border-radius: 0.3em;
    background: var(--sunken);
    font-size: 0.85em;
    overflow-wrap: anywhere;
  }
</style>
