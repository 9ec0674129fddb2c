<!-- @component The foot of the big screen: what happens next and, for the host, the means to make it happen. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { session } from "../../app/session.svelte.ts";
  import { secondsUntil } from "../../app/time-left.svelte.ts";
  import { setRole } from "../../components/configure.ts";
  import ExportButtons from "../../components/ExportButtons.svelte";
  import HostControls from "../../components/HostControls.svelte";
  import Button from "../../ui/Button.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Preferences from "../../ui/Preferences.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import SettingsEditor from "../room/SettingsEditor.svelte";
  import { startLabel } from "../room/start-label.ts";

  let { room }: { room: Room } = $props();
  let sheet = $state<"Settings" | "Host controls" | "Display" | null>(null);
  const close = (): void => void (sheet = null);
  const { code, phase, match, you } = $derived(room);
  const hosting = $derived(room.hostId === you.id);
  const resting = $derived(phase === "lobby" || phase === "results");

  function toggleFullScreen(): Promise<void> {
    close();
    return document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  }

  // The room must not miss a countdown behind a dialog.
  $effect(() => {
    if (!resting) close();
  });
</script>

<footer class="row">
  <Button size="small" icon="screen" aria-label="Display" onclick={() => (sheet = "Display")} />
  {#if hosting}
    <Button size="small" icon="crown" onclick={() => (sheet = "Host controls")}>Host controls</Button>
    {#if resting}<Button size="small" icon="sliders" onclick={() => (sheet = "Settings")}>
        Settings
      </Button>{/if}
    {#if phase === "results" && match.over}
      <Button size="small" icon="left" onclick={() => session.ask("room:lobby", { code })}>Lobby</Button>
    {:else if phase === "lobby" && you.role === "player"}
      <Button size="small" onclick={() => setRole(room, "spectator")}>I'm not playing</Button>
    {/if}
  {/if}
  <div class="row next">
    {#if phase === "results" && match.nextAt}
      <Waiting>Round {match.round + 1} starts in {secondsUntil(match.nextAt)}</Waiting>
    {:else if resting && !hosting}
      <Waiting>Waiting for <bdi>{room.hostName}</bdi></Waiting>
    {/if}
    {#if hosting && resting}
      <Button tone="sun" icon="play" onclick={() => session.ask("round:start", { code })}>
        {startLabel(room)}
      </Button>
    {/if}
  </div>
</footer>

{#if sheet === "Display"}
  <Dialog title={sheet} onclose={close}>
    {#if document.fullscreenEnabled}<Button icon="screen" onclick={toggleFullScreen}>
        Full screen on or off
      </Button>{/if}
    <Preferences />
    <Button href="r/{code}" icon="left">Go to the room's own page</Button>
  </Dialog>
{:else if sheet && hosting}
  <Dialog title={sheet} onclose={close}>
    {#if sheet === "Settings"}
      <SettingsEditor {room} />
    {:else}
      <HostControls {room} onended={close} />
      <div class="row"><ExportButtons {code} /></div>
    {/if}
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
  .next :global(p) {
    padding-block: 0;
  }
</style>
