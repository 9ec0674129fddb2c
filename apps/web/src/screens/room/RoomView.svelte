<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import HostControls from "../../components/HostControls.svelte";
  import Invite from "../../components/Invite.svelte";
  import ReactionShower from "../../components/ReactionShower.svelte";
  import { partsOf } from "../../games/parts.ts";
  import { GAMES } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Page from "../../ui/Page.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import Countdown from "./Countdown.svelte";
  import Lobby from "./Lobby.svelte";
  import RoomMenu from "./RoomMenu.svelte";
  import RoundStage from "./RoundStage.svelte";
  import Seeking from "./Seeking.svelte";

  let { room }: { room: Room } = $props();
  let sheet = $state<"invite" | "host" | "rules" | null>(null);
  const close = (): void => void (sheet = null);
  const showRules = (): void => void (sheet = "rules");
  const parts = $derived(partsOf(room.game));
  const hosting = $derived(room.hostId === room.you.id);
  const plays = $derived(room.you.role === "player");
  const roundNumber = $derived(room.round?.number);
  const title = $derived(
    (room.phase === "playing" && parts.prompt(room)) ||
      (room.phase === "countdown" ? "Get ready!" : `Room ${room.code}`),
  );

  // No player should miss the start of a round behind a dialog.
  $effect(() => {
    if (roundNumber && plays) close();
  });
</script>

<Page {title} wide>
  {#snippet bar()}
    <Button
      size="small"
      icon={room.options.locked ? "lock" : "plus"}
      aria-label="Invite to {room.code}"
      onclick={() => (sheet = "invite")}
    >
      {room.code}
    </Button>
    {#if hosting}
      <Button size="small" icon="crown" aria-label="Host controls" onclick={() => (sheet = "host")}>
        Host
      </Button>
    {/if}
  {/snippet}
  {#snippet menu(closeMenu)}<RoomMenu {room} {closeMenu} {showRules} />{/snippet}

  {#if !room.round || room.phase === "lobby"}
    {#if room.public && room.playerCount < 2}<Seeking {room} />{:else}<Lobby {room} {showRules} />{/if}
  {:else if room.phase === "countdown"}
    <Countdown {room} />
  {:else}
    {#key roundNumber}<RoundStage {room} round={room.round} />{/key}
  {/if}
  <ReactionShower {room} />
  <Spoken text={hosting ? "You are the host." : `${room.hostName} is the host.`} />
</Page>

{#if sheet === "invite"}
  <Dialog title="Invite people" onclose={close}><Invite code={room.code} /></Dialog>
{:else if sheet === "host" && hosting}
  <Dialog title="Host controls" onclose={close}><HostControls {room} onended={close} /></Dialog>
{:else if sheet === "rules"}
  <Dialog title={GAMES[room.game].title} onclose={close}><parts.HowToPlay /></Dialog>
{/if}
