<script lang="ts">
  import type { RoomOf } from "@numberhall/protocol";
  import { RULES } from "@numberhall/rules/sum15";
  import { t } from "../../app/text.ts";
  import Choice from "../../ui/Choice.svelte";
  import SecondsChoice from "../../ui/SecondsChoice.svelte";
  import { changeSettings } from "./amend.ts";

  let { room }: { room: RoomOf<"sum15"> } = $props();
</script>

<Choice
  label={t("page.sum15.settings.howMany")}
  options={RULES.map((rule) => ({ value: rule, label: t("page.sum15.settings.rule", { rule }) }))}
  value={room.settings.rule}
  onchange={(rule) => changeSettings({ rule })}
/>
<SecondsChoice
  label={t("page.sum15.settings.turnTime")}
  usual={[0, 10, 30, 60, 120]}
  value={room.settings.turnSeconds ?? 0}
  onchange={(turnSeconds) => changeSettings({ turnSeconds })}
/>
