<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { onMount } from "svelte";
  import { toast } from "../../app/notices.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { refusalText, t } from "../../app/text.ts";
  import { secondsUntil } from "../../app/time-left.svelte.ts";
  import { GAMES, withParts } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Lazy from "../../ui/Lazy.svelte";
  import Sentence from "../../ui/Sentence.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import { playWithAnyone } from "../home/entrances.ts";
  import { leaveRoom } from "./leave.ts";
  import { nextStart } from "./next-start.ts";

  /** These buttons appear where the last move was made, and must not catch the rest of a double tap. */
  const SETTLE_MS = 500;

  let { room }: { room: Room } = $props();
  let settled = $state(false);
  let reviewing = $state(false);
  const { code, match, game, you } = $derived(room);
  const hosting = $derived(room.hostId === you.id);
  const next = $derived(nextStart(room));

  async function findAnother(): Promise<void> {
    const [wanted, { name }] = [game, you];
    await leaveRoom(code);
    const entry = await playWithAnyone(wanted, name);
    if (!entry.ok) toast(refusalText(entry.error));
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
      {t("page.match.start", { next })}
    </Button>
  {/if}
  {#if match.nextAt}
    <Waiting>
      {t("page.match.nextIn", { round: match.round + 1, seconds: secondsUntil(match.nextAt) })}
    </Waiting>
  {:else if !hosting}
    <Waiting>
      <Sentence key="page.match.waiting" {next}>
        {#snippet host()}<bdi>{room.hostName}</bdi>{/snippet}
      </Sentence>
    </Waiting>
  {/if}
  <div class="others">
    {#if GAMES[game].load.review}<Button size="small" icon="chart" onclick={() => (reviewing = true)}>
        {t("page.results.review")}
      </Button>{/if}
    {#if room.public}
      <Button size="small" icon="globe" onclick={findAnother}>{t("page.results.newRival")}</Button>
    {:else if hosting && match.over}
      <Button size="small" icon="sliders" onclick={() => session.ask("room:lobby", { code })}>
        {t("page.results.changeGame")}
      </Button>
    {/if}
  </div>
</div>

{#if reviewing}
  <Dialog title={t("page.results.review")} wide onclose={() => (reviewing = false)}>
    <Lazy load={() => withParts(import("./RoundReview.svelte"), "review")} props={{ room }} />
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
