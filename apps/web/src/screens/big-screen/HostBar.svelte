<!-- @component The foot of the big screen: what happens next and, for the host, the means to make it happen. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { callToRound, toast } from "../../app/notices.svelte.ts";
  import { IS_FRAMED } from "../../app/router.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import ExportButtons from "../../components/ExportButtons.svelte";
  import { hostNameIn } from "../../components/players.ts";
  import Button from "../../ui/Button.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Preferences from "../../ui/Preferences.svelte";
  import Sentence from "../../ui/Sentence.svelte";
  import StopProjecting from "../report/StopProjecting.svelte";
  import EndMatchButton from "../room/EndMatchButton.svelte";
  import { isCovered, offersPause, steeringKey, togglePause } from "../room/flow.ts";
  import HostButton from "../room/HostButton.svelte";
  import HostControls from "../room/HostControls.svelte";
  import KeepGroup from "../room/KeepGroup.svelte";
  import Paused from "../room/Paused.svelte";
  import SettingsEditor from "../room/SettingsEditor.svelte";
  import SkipButton from "../room/SkipButton.svelte";
  import StartButton from "../room/StartButton.svelte";
  import Upcoming from "../room/Upcoming.svelte";
  import Backers from "./Backers.svelte";

  let { room }: { room: Room } = $props();
  let dialog = $state<"settings" | "host" | "display" | null>(null);
  const close = (): void => void (dialog = null);
  const { code, phase, match, you } = $derived(room);
  const hosting = $derived(room.you.may.includes("configure"));
  const betweenRounds = $derived(phase === "lobby" || phase === "results");
  const isHeld = $derived(room.pause !== undefined && !room.pause.endsAt);
  /** The host said that they play on this device, and it has no other page of the room open. */
  const lacksControls = $derived(
    you.seat === "player" && room.players.some(({ id, connected }) => id === you.id && !connected),
  );
  /** While the next round is counted down to, the bar is full, and its usual buttons keep only their icons. */
  const isFull = $derived(match.nextAt !== undefined && !room.pause);
  let skipButton = $state<ReturnType<typeof SkipButton>>();

  /** A presenter's clicker sends Page Down. */
  function steer(event: KeyboardEvent): void {
    const key = steeringKey(room, event);
    if (key === "KeyP" && offersPause(room)) void togglePause(room);
    else if ((key === "KeyN" || key === "PageDown") && room.skips) skipButton?.press();
    else return;
    event.preventDefault();
  }

  async function toggleFullScreen(): Promise<void> {
    close();
    try {
      await (document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen());
    } catch {
      toast(t(IS_FRAMED ? "page.frame.forbidden" : "page.bigScreen.noFullScreen"));
    }
  }

  $effect(() => (betweenRounds ? undefined : callToRound()));
  // A host's dialog must not come back by itself with the role.
  $effect(() => {
    if (!hosting && dialog !== "display") close();
  });
</script>

<svelte:window onkeydown={steer} />

<footer class="row">
  <Button
    size="small"
    icon="screen"
    aria-label={t("page.bigScreen.display")}
    onclick={() => (dialog = "display")}
  />
  <HostButton {room} label={isFull ? undefined : t("page.host.controls")} onopen={() => (dialog = "host")} />
  {#if hosting}
    <StopProjecting {room} />
    {#if betweenRounds}<Button
        size="small"
        icon="sliders"
        aria-label={t("page.settings.title")}
        onclick={() => (dialog = "settings")}
      >
        {isFull ? "" : t("page.settings.title")}
      </Button>{/if}
    {#if match.over && !room.discussion}
      <Button size="small" icon="left" onclick={() => session.ask("room:lobby", { code })}>
        {t("page.bigScreen.lobby")}
      </Button>
      {#if room.you.may.includes("read-results")}<ExportButtons {code} excelOnly />{/if}
    {:else if match.endless}
      <EndMatchButton {room} size="small" />
    {/if}
    {#if offersPause(room)}
      <Button
        size="small"
        tone={isHeld ? "sun" : "plain"}
        icon={isHeld ? "play" : "pause"}
        aria-keyshortcuts="P"
        onclick={() => togglePause(room)}
      >
        <span class={{ "visually-hidden": isFull }}>
          {isHeld ? t("page.flow.resume") : t("page.flow.pause")}
        </span><kbd aria-hidden="true" data-key="P"></kbd>
      </Button>
    {/if}
    <SkipButton {room} size="small" aria-keyshortcuts="N" bind:this={skipButton}>
      <kbd aria-hidden="true" data-key="N"></kbd>
    </SkipButton>
  {/if}
  {#if lacksControls}
    <Button size="small" tone="grape" icon="person" href="r/{code}" target={IS_FRAMED ? undefined : "_blank"}>
      {t("page.hostPlays.openControls")}
    </Button>
  {/if}
  {#if room.backing && !room.pause}<Backers {room} backing={room.backing} />{/if}
  <div class="row next">
    {#if room.pause && !isCovered(room)}
      <Paused {room} pause={room.pause} onScreen />
    {:else if betweenRounds && !room.public && (!room.discussion || match.nextAt)}
      <Upcoming {room}>
        <Sentence key="page.bigScreen.waiting">
          {#snippet host()}<bdi translate="no">{hostNameIn(room)}</bdi>{/snippet}
        </Sentence>
      </Upcoming>
    {/if}
    {#if hosting && betweenRounds && !(match.over && room.discussion)}<StartButton
        {room}
        size="medium"
      />{/if}
  </div>
</footer>

{#if dialog === "display"}
  <Dialog title={t("page.bigScreen.display")} onclose={close}>
    {#if document.fullscreenEnabled || IS_FRAMED}<Button icon="screen" onclick={toggleFullScreen}>
        {t("page.bigScreen.fullScreen")}
      </Button>{/if}
    <Preferences />
    <Button href="r/{code}" icon="left">{t("page.bigScreen.toRoom")}</Button>
  </Dialog>
{:else if dialog === "settings" && hosting}
  <Dialog title={t("page.settings.title")} onclose={close}><SettingsEditor {room} /></Dialog>
{:else if dialog === "host" && hosting}
  <Dialog title={t("page.host.controls")} onclose={close}>
    <HostControls {room} onended={close} />
    {#if room.you.may.includes("read-results")}<div class="row"><ExportButtons {code} /></div>{/if}
    {#if match.over}<KeepGroup {room} />{/if}
  </Dialog>
{/if}

<style>
  footer {
    min-height: 3rem;
  }
  .next {
    margin-inline-start: auto;
    font-size: 1.3rem;
  }
  kbd {
    padding-inline: 0.3em;
    border: 1px solid;
    border-radius: 0.3em;
    font: inherit;
    font-size: 0.8em;
  }
  kbd::after {
    content: attr(data-key);
  }
  @media (hover: none) {
    kbd {
      display: none;
    }
  }
  .next :global(p) {
    padding-block: 0;
  }
</style>
