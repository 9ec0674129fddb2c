<script lang="ts">
  import type { RoomOf } from "@numberhall/protocol";
  import { t } from "../../app/text.ts";
  import SecondsChoice from "../../ui/SecondsChoice.svelte";
  import { changeSettings } from "./setup.ts";

  let { room }: { room: RoomOf<"bluff"> } = $props();
</script>

<SecondsChoice
  label={t("page.bluff.settings.time")}
  usual={[0, 10, 20, 60]}
  value={room.settings.turnSeconds}
  onchange={(turnSeconds) => changeSettings({ turnSeconds })}
/>
