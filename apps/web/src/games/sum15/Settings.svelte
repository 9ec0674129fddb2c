<script lang="ts">
  import type { RoomOf } from "@numberhall/protocol";
  import { t } from "../../app/text.ts";
  import { setOptions } from "../../components/configure.ts";
  import Choice from "../../ui/Choice.svelte";
  import { changeSettings } from "./amend.ts";

  const RULES = ["three", "any"] as const;
  const PAIRINGS = ["one", "all"] as const;

  let { room }: { room: RoomOf<"sum15"> } = $props();
</script>

<Choice
  label={t("page.sum15.settings.whoPlays")}
  options={PAIRINGS.map((pairing) => ({
    value: pairing,
    label: t("page.sum15.settings.pairing", { pairing }),
    note: t("page.sum15.settings.pairingNote", { pairing }),
  }))}
  value={room.options.pairing}
  onchange={(pairing) => setOptions({ pairing })}
/>
<Choice
  label={t("page.sum15.settings.howMany")}
  options={RULES.map((rule) => ({ value: rule, label: t("page.sum15.settings.rule", { rule }) }))}
  value={room.settings.rule}
  onchange={(rule) => changeSettings({ rule })}
/>
