<script lang="ts">
  import type { Answer } from "@numberhall/protocol";
  import { session } from "../../app/session.svelte.ts";
  import RaceRecord from "../../games/guess/records/RaceRecord.svelte";
  import Sum15Record from "../../games/sum15/records/Sum15Record.svelte";
  import Avatar from "../../ui/Avatar.svelte";
  import Button from "../../ui/Button.svelte";
  import Page from "../../ui/Page.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import Adoption from "./Adoption.svelte";
  import Identity from "./Identity.svelte";
  import RecentRounds from "./RecentRounds.svelte";
  import Totals from "./Totals.svelte";

  let answer = $state.raw<Answer<"player:history"> | null>(null);
  const history = $derived(answer?.ok ? answer.history : null);
  const name = $derived(session.name || history?.name || "");

  async function load(): Promise<void> {
    const { client } = session;
    answer = null;
    const answered = await client.request("player:history", {});
    if (client === session.client) answer = answered;
  }

  // Again whenever this device becomes another player.
  $effect(() => void load());
</script>

<Page title="Your page" wide>
  <h1>
    {#if name && session.playerId}<Avatar player={{ id: session.playerId, name }} />{/if}
    <bdi>{name || "Your page"}</bdi>
  </h1>
  {#if history}
    {#if history.rounds > 0}<Totals {history} />{/if}
    <div class="columns">
      <div class="stack">
        <RecentRounds rounds={history.recent} />
        {#if history.rounds > 0}<Sum15Record {history} />{/if}
      </div>
      <div class="stack">
        {#if history.rounds > 0}<RaceRecord {history} />{/if}
        <Identity {name} />
      </div>
    </div>
  {:else if answer && !answer.ok}
    <p class="problem" role="alert">{answer.error.message}</p>
    <Button icon="again" onclick={load}>Try again</Button>
  {:else}
    <Waiting>Fetching your rounds…</Waiting>
  {/if}
  <Adoption />
</Page>

<style>
  h1 {
    display: flex;
    align-items: center;
    gap: 0.4em;
  }
  bdi {
    min-width: 0;
  }
</style>
