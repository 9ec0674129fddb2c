<!-- @component The door of a room: a member goes straight in, and anyone else gives a name. -->
<script lang="ts">
  import type { Answer } from "@numberhall/protocol";
  import { untrack } from "svelte";
  import { session } from "../../app/session.svelte.ts";
  import { recall, remember } from "../../app/storage.ts";
  import Button from "../../ui/Button.svelte";
  import Lazy from "../../ui/Lazy.svelte";
  import Page from "../../ui/Page.svelte";
  import Problem from "../../ui/Problem.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import JoinCard from "./JoinCard.svelte";

  let { code }: { code: string } = $props();
  let door = $state.raw<Answer<"room:peek"> | null>(null);
  const room = $derived(session.room?.code === code ? session.room : null);
  const inside = $derived(room !== null);
  const refusal = $derived(door?.ok === false ? door.error : null);

  async function knock(): Promise<void> {
    const { client } = session;
    door = null;
    const synced = await client.request("room:sync", { code });
    if (synced.ok) return;
    const answer = synced.error.code === "not_member" ? await client.request("room:peek", { code }) : synced;
    if (client !== session.client) return;
    door = answer;
    if (recall("room") === code && synced.error.code !== "unavailable") remember("room", null);
  }

  // Also after "Not you?", and when the room is taken away: the server then says why.
  $effect(() => {
    if (inside) remember("room", code);
    else if (session.client) untrack(() => void knock());
  });
</script>

{#if room}
  <Lazy load={() => import("./RoomView.svelte")} props={{ room }} />
{:else}
  <Page title="Join {code}">
    {#if door?.ok}
      <JoinCard {code} game={door.game} nameless={door.names === "generated"} />
    {:else if refusal}
      <Problem title={refusal.message}>
        <Button href="./" tone="sun">Enter another code</Button>
        {#if refusal.code !== "removed"}<Button icon="again" onclick={knock}>Try again</Button>{/if}
      </Problem>
    {:else}
      <h1 class="visually-hidden">Room {code}</h1>
      <Waiting>Finding the room…</Waiting>
    {/if}
  </Page>
{/if}
