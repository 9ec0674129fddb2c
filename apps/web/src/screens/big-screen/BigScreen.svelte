<!-- @component Enters the room for the big screen: someone with a seat keeps it, and the screen itself is never a player. -->
<script lang="ts">
  import type { Refusal } from "@numberhall/rules";
  import { untrack } from "svelte";
  import { session } from "../../app/session.svelte.ts";
  import { refusalText, t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Page from "../../ui/Page.svelte";
  import Problem from "../../ui/Problem.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import { isHostUnasked } from "../room/flow.ts";
  import HostQuestion from "../room/HostQuestion.svelte";
  import Stage from "./Stage.svelte";

  let { code }: { code: string } = $props();
  let refusal = $state.raw<Refusal["error"] | null>(null);
  const room = $derived(session.room?.code === code ? session.room : null);
  const isGone = $derived(session.closed?.code === "room_not_found");
  /** The server's reasons for taking a room away are worded for a player. */
  const problem = $derived.by(() => {
    if (session.closed) return isGone ? t("page.room.closed") : t("page.bigScreen.sentAway");
    return refusal?.reason === "error.group.roomPrivate"
      ? t("page.bigScreen.private")
      : refusal && refusalText(refusal);
  });

  async function enter(): Promise<void> {
    const { client } = session;
    refusal = session.closed = null;
    const synced = await client.request("room:sync", { code, as: "screen" });
    const isNew = !synced.ok && synced.error.code === "not_member";
    const answer = isNew ? await client.request("room:join", { code, as: "screen" }) : synced;
    if (!answer.ok && client === session.client) refusal = answer.error;
  }

  $effect(() => {
    if (session.client) untrack(() => room ?? void enter());
  });

  let question = $state<ReturnType<typeof HostQuestion>>();
  const asks = $derived(room !== null && isHostUnasked(room));
  const isNobody = $derived(room?.you.role === "screen");
  /** It stands for a spectator, who is never dealt in, and for a host until they have answered, so that they stay host. */
  const holdsSeat = $derived(asks || (room?.you.seat ?? room?.you.role) === "spectator");
  const isMistaken = $derived(room !== null && holdsSeat === isNobody);

  $effect(() => {
    if (!isMistaken) return;
    if (holdsSeat) void session.ask("room:join", { code });
    else void session.ask("room:sync", { code, as: "screen" });
  });

  // The room's own page must not be shown what a screen is.
  $effect(() => () => {
    const { client } = session;
    if (client.room?.you.role === "screen") client.dismissRoom();
  });
</script>

{#if room}
  <Stage {room} />
  {#if asks}
    <Dialog title={t("page.hostPlays.question")} lasting onclose={() => question?.answer(true)}>
      <HostQuestion {room} onScreen bind:this={question} />
    </Dialog>
  {/if}
{:else}
  <Page title={t("page.bigScreen.title")}>
    {#if problem}
      <Problem title={problem} advice={t("page.bigScreen.howToShow", { button: t("page.bigScreen.open") })}>
        {#if !isGone}<Button tone="sun" icon="again" onclick={enter}>{t("page.nav.retry")}</Button>{/if}
        <Button href="./" tone={isGone ? "sun" : "plain"}>{t("page.nav.home")}</Button>
      </Problem>
    {:else}
      <h1 class="visually-hidden">{t("page.bigScreen.title")}</h1>
      <Waiting>{t("page.join.finding")}</Waiting>
    {/if}
  </Page>
{/if}
