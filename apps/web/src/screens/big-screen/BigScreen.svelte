<!-- @component Enters the room for the big screen: a member goes straight in, and anyone else as a spectator. -->
<script lang="ts">
  import type { Refusal } from "@numberhall/rules";
  import { untrack } from "svelte";
  import { session } from "../../app/session.svelte.ts";
  import { refusalText, t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";
  import Page from "../../ui/Page.svelte";
  import Problem from "../../ui/Problem.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import Stage from "./Stage.svelte";

  let { code }: { code: string } = $props();
  let refusal = $state.raw<Refusal["error"] | null>(null);
  const room = $derived(session.room?.code === code ? session.room : null);
  const problem = $derived(refusal ?? session.closed);

  /** After a switch of player it waits for a tap, or the new player would be seated without knowing. */
  async function enter(joins = true): Promise<void> {
    const { client } = session;
    refusal = session.closed = null;
    const synced = await client.request("room:sync", { code });
    const answer =
      joins && !synced.ok && synced.error.code === "not_member"
        ? await client.request("room:join", {
            code,
            name: (await session.currentName()) || t("page.bigScreen.title"),
            as: "spectator",
          })
        : synced;
    if (!answer.ok && client === session.client) refusal = answer.error;
  }

  // The first token, or one that comes back from the cookie, is no switch.
  let hasEntered = false;
  $effect(() => {
    if (room) hasEntered = true;
  });
  $effect(() => {
    if (session.client) untrack(() => void enter(!hasEntered));
  });
</script>

{#if room}
  <Stage {room} />
{:else}
  <Page title={t("page.bigScreen.title")}>
    {#if problem}
      <Problem title={refusalText(problem)}>
        <Button tone="sun" icon="again" onclick={() => enter()}>{t("page.nav.retry")}</Button>
        <Button href="./">{t("page.nav.home")}</Button>
      </Problem>
    {:else}
      <h1 class="visually-hidden">{t("page.bigScreen.title")}</h1>
      <Waiting>{t("page.join.finding")}</Waiting>
    {/if}
  </Page>
{/if}
