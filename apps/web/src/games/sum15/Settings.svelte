<script lang="ts">
  import { isRelabelled, RULES, signOf, targetOf, TILE_SETS } from "@numberhall/rules/sum15";
  import { t } from "../../app/text.ts";
  import { setOptions } from "../../components/configure.ts";
  import Choice from "../../ui/Choice.svelte";
  import type { SettingsProps } from "../game.ts";

  const PAIRINGS = ["winner", "all"] as const;

  let { room, more, change }: SettingsProps<"sum15"> = $props();
</script>

{#if more}
  {#if !room.teams}<Choice
      label={t("page.sum15.settings.whoPlays")}
      options={PAIRINGS.map((pairing) => ({
        value: pairing,
        label: t("page.sum15.settings.pairing", { pairing }),
        note: t("page.sum15.settings.pairingNote", { pairing }),
      }))}
      value={room.options.pairing}
      onchange={(pairing) => setOptions({ pairing })}
    />{/if}
  {#if !isRelabelled(room.settings.tiles)}
    <Choice
      label={t("page.sum15.settings.howMany")}
      options={RULES.map((rule) => ({ value: rule, label: t("page.sum15.settings.rule", { rule }) }))}
      value={room.settings.rule}
      onchange={(rule) => change({ rule })}
    />
  {/if}
{:else}
  <Choice
    label={t("page.sum15.settings.board")}
    options={TILE_SETS.map((tiles) => ({
      value: tiles,
      label: t("page.sum15.settings.tiles", { tiles }),
      note: isRelabelled(tiles)
        ? t("page.sum15.settings.goal", { times: signOf(tiles) === "×", target: targetOf(tiles) })
        : t("page.sum15.settings.tilesNote", { tiles }),
    }))}
    value={room.settings.tiles ?? "classic"}
    onchange={(tiles) => change({ tiles })}
  />
{/if}
