<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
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

<Button icon="help" onclick={openRules}>{t("page.howToPlay.title")}</Button>
<Button href="leaderboard" icon="trophy">{t("page.boards.title")}</Button>
<ConfirmButton icon="left" sure={t("page.room.leaveSure")} onconfirm={() => leaveRoom(room.code)}>
  {t("page.room.leave")}
</ConfirmButton>
{#if room.options.names === "typed"}
  <RenameForm
    code={room.code}
    player={room.you}
    label={t("page.name.yours")}
    onrenamed={(name) => session.setName(name)}
  />
{/if}
<PlayingAs />
<Switch
  label={t("page.join.justWatch")}
  checked={room.you.role === "spectator"}
  onchange={(on) => setRole(room, on ? "spectator" : "player")}
/>
