<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { onMount } from "svelte";
  import { toast } from "../../app/notices.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { secondsUntil } from "../../app/time-left.svelte.ts";
  import Button from "../../ui/Button.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Lazy from "../../ui/Lazy.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import { playWithAnyone } from "../home/entrances.ts";
  import { leaveRoom } from "./leave.ts";
  import { startLabel } from "./start-label.ts";

  /** These buttons appear where the last move was made, and must not catch the rest of a double tap. */
  const SETTLE_MS = 500;

  let { room }: { room: Room } = $props();
  let settled = $state(false);
  let reviewing = $state(false);
  const { code, match, game, you } = $derived(room);
  const hosting = $derived(room.hostId === you.id);
  const action = $derived(startLabel(room));

  async function findAnother(): Promise<void> {
    const [wanted, { name }] = [game, you];
    await leaveRoom(code);
    const entry = await playWithAnyone(wanted, name);
    if (!entry.ok) toast(entry.error.message);
  }

  onMount(() => void setTimeout(() => (settled = true), SETTLE_MS));
</script>

<div class="stack" style:pointer-events={settled ? undefined : "none"}>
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
    <Waiting>{action}? Waiting for <bdi>{room.hostName}</bdi></Waiting>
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
    <Lazy load={() => import("./RoundReview.svelte")} props={{ room }} />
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
