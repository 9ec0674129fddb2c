<script lang="ts">
  import type { RoomOf } from "@numberhall/protocol";
  import { t } from "../../app/text.ts";
  import SecondsChoice from "../../ui/SecondsChoice.svelte";
  import { changeSettings } from "./amend.ts";

  let { room }: { room: RoomOf<"sum15"> } = $props();
</script>

<SecondsChoice
  label={t("page.sum15.settings.turnTime")}
  usual={[0, 10, 30, 60, 120]}
  value={room.settings.turnSeconds ?? 0}
  onchange={(turnSeconds) => changeSettings({ turnSeconds })}
/>
