<!-- @component The door of the big screen: a member goes straight in, and anyone else as a spectator. -->
<script lang="ts">
  import type { Refusal } from "@numberhall/rules";
  import { untrack } from "svelte";
  import { session } from "../../app/session.svelte.ts";
  import Button from "../../ui/Button.svelte";
  import Page from "../../ui/Page.svelte";
  import Problem from "../../ui/Problem.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import Stage from "./Stage.svelte";

  let { code }: { code: string } = $props();
  let refusal = $state.raw<Refusal["error"] | null>(null);
  const room = $derived(session.room?.code === code ? session.room : null);
  const problem = $derived(refusal ?? session.closed);

  async function enter(): Promise<void> {
    const { client } = session;
    refusal = session.closed = null;
    const synced = await client.request("room:sync", { code });
    const answer =
      !synced.ok && synced.error.code === "not_member"
        ? await client.request("room:join", { code, name: "Big screen", as: "spectator" })
        : synced;
    if (!answer.ok) refusal = answer.error;
  }

  $effect(() => untrack(() => void enter()));
</script>

{#if room}
  <Stage {room} />
{:else}
  <Page title="Big screen">
    {#if problem}
      <Problem title={problem.message}>
        <Button tone="sun" icon="again" onclick={enter}>Try again</Button>
        <Button href="./">Go home</Button>
      </Problem>
    {:else}
      <h1 class="visually-hidden">Big screen</h1>
      <Waiting>Finding the room…</Waiting>
    {/if}
  </Page>
{/if}
