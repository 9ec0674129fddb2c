<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { t } from "../../app/text.ts";
  import { setRole } from "../../components/configure.ts";
  import ConfirmSwitch from "../../ui/ConfirmSwitch.svelte";
  import { stakeWarning } from "./room.ts";

  let { room, label }: { room: Room; label: string } = $props();
</script>

<ConfirmSwitch
  {label}
  warning={stakeWarning(room)}
  sure={t("page.room.watchSure")}
  checked={room.you.role === "spectator"}
  onchange={(on) => setRole(room, on ? "spectator" : "player")}
/>
