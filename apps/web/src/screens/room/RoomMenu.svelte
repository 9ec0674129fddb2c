<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { router } from "../../app/router.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { remember } from "../../app/storage.ts";
  import { setRole } from "../../room/configure.ts";
  import RenameForm from "../../room/RenameForm.svelte";
  import Button from "../../ui/Button.svelte";
  import ConfirmButton from "../../ui/ConfirmButton.svelte";
  import Switch from "../../ui/Switch.svelte";

  let { room, closeMenu, showRules }: { room: Room; closeMenu: () => void; showRules: () => void } = $props();

  function openRules(): void {
    closeMenu();
    showRules();
  }

  async function leave(): Promise<void> {
    if (!(await session.ask("room:leave", { code: room.code })).ok) return;
    remember("room", null);
    router.go("");
  }
</script>

<Button icon="help" onclick={openRules}>How to play</Button>
<Button href="leaderboard" icon="trophy">Leaderboard</Button>
<ConfirmButton icon="left" sure="Yes, leave" onconfirm={leave}>Leave the room</ConfirmButton>
{#if room.options.names === "typed"}
  <RenameForm
    code={room.code}
    player={room.you}
    label="Your name"
    onrenamed={(name) => session.setName(name)}
  />
{/if}
<Switch
  label="Just watch"
  checked={room.you.role === "spectator"}
  onchange={(on) => setRole(room, on ? "spectator" : "player")}
/>
