<script lang="ts">
  import type { RoomOf } from "@numberhall/protocol";
  import { TILE_SETS } from "@numberhall/rules/sum15";
  import { t } from "../../app/text.ts";
  import { setOptions } from "../../components/configure.ts";
  import Choice from "../../ui/Choice.svelte";
  import { changeSettings } from "./amend.ts";

  const PAIRINGS = ["winner", "all"] as const;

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
  label={t("page.sum15.settings.board")}
  options={TILE_SETS.map((tiles) => ({
    value: tiles,
    label: t("page.sum15.settings.tiles", { tiles }),
    note: t("page.sum15.settings.tilesNote", { tiles }),
  }))}
  value={room.settings.tiles ?? "classic"}
  onchange={(tiles) => changeSettings({ tiles })}
/>
