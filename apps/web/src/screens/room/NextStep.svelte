<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { router } from "../../app/router.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { secondsUntil } from "../../app/time-left.svelte.ts";
  import Button from "../../ui/Button.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Lazy from "../../ui/Lazy.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import { playWithAnyone } from "../home/entrances.ts";

  let { room }: { room: Room } = $props();
  let reviewing = $state(false);
  const { code, match, game, you } = $derived(room);
  const hosting = $derived(room.hostId === you.id);
  const action = $derived(!match.over ? "Next round" : match.rounds > 1 ? "Rematch" : "Play again");

  async function findAnother(): Promise<void> {
    const [wanted, { name }] = [game, you];
    const leaving = session.ask("room:leave", { code });
    router.go("");
    await leaving;
    await playWithAnyone(wanted, name);
  }
</script>

<div class="stack">
  {#if hosting}
    <Button
      tone="sun"
      size="large"
      icon={match.over ? "again" : "right"}
      onclick={() => session.ask("round:start", { code })}
    >
      {action}
    </Button>
  {/if}
  {#if match.nextAt}
    <Waiting>Round {match.round + 1} starts in {secondsUntil(match.nextAt)}</Waiting>
  {:else if !hosting}
    <Waiting>{action}? Stay here: <bdi>{room.hostName}</bdi> starts it.</Waiting>
  {/if}
  <div class="others">
    <Button size="small" icon="chart" onclick={() => (reviewing = true)}>Review</Button>
    {#if room.public}
      <Button size="small" icon="globe" onclick={findAnother}>New rival</Button>
    {:else if hosting && match.over}
      <Button size="small" icon="sliders" onclick={() => session.ask("room:lobby", { code })}>
        Change game
      </Button>
    {/if}
  </div>
</div>

{#if reviewing}
  <Dialog title="Review" wide onclose={() => (reviewing = false)}>
    <Lazy load={() => import("../replay/RoundReview.svelte")} props={{ room }} />
  </Dialog>
{/if}

<style>
  .stack {
    --gap: 0.75rem;
  }
  .others {
    display: grid;
    grid-auto-flow: column;
    gap: 0.5rem;
  }
</style>
