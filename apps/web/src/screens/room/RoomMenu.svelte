<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { session } from "../../app/session.svelte.ts";
  import { setRole } from "../../components/configure.ts";
  import PlayingAs from "../../components/PlayingAs.svelte";
  import RenameForm from "../../components/RenameForm.svelte";
  import Button from "../../ui/Button.svelte";
  import ConfirmButton from "../../ui/ConfirmButton.svelte";
  import Switch from "../../ui/Switch.svelte";
  import { leaveRoom } from "./leave.ts";

  let { room, closeMenu, showRules }: { room: Room; closeMenu: () => void; showRules: () => void } = $props();

  function openRules(): void {
    closeMenu();
    showRules();
  }
</script>

<Button icon="help" onclick={openRules}>How to play</Button>
<Button href="leaderboard" icon="trophy">Leaderboard</Button>
<ConfirmButton icon="left" sure="Yes, leave" onconfirm={() => leaveRoom(room.code)}>
  Leave the room
</ConfirmButton>
{#if room.options.names === "typed"}
  <RenameForm
    code={room.code}
    player={room.you}
    label="Your name"
    onrenamed={(name) => session.setName(name)}
  />
{/if}
<PlayingAs />
<Switch
  label="Just watch"
  checked={room.you.role === "spectator"}
  onchange={(on) => setRole(room, on ? "spectator" : "player")}
/>
