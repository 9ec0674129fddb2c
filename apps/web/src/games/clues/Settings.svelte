<script lang="ts">
  import { CLUE_LEVELS, mostAtTable, range } from "@numberhall/rules/clues";
  import { t } from "../../app/text.ts";
  import LevelChoice from "../../components/LevelChoice.svelte";
  import Choice from "../../ui/Choice.svelte";
  import type { SettingsProps } from "../game.ts";

  let { room, more, change }: SettingsProps<"clues"> = $props();
  const { level, tables, tableSize, puzzles } = $derived(room.settings);
  const most = $derived(mostAtTable(level));
  const numbered = (values: number[]): { value: number; label: string }[] =>
    values.map((value) => ({ value, label: `${value}` }));
</script>

{#if more}
  <Choice
    label={t("page.clues.settings.size")}
    options={numbered(range(2, most))}
    value={Math.min(tableSize, most)}
    onchange={(size) => change({ tableSize: size })}
  />
  <Choice
    label={t("page.clues.settings.puzzles")}
    options={numbered(range(1, 10).filter((count) => count <= 5 || count === puzzles))}
    value={puzzles}
    onchange={(count) => change({ puzzles: count })}
  />
  {#if room.match.rounds > 1}
    <Choice
      label={t("page.clues.tables")}
      options={[
        { value: "keep" as const, label: t("page.clues.settings.keep"), icon: "people" as const },
        { value: "reshuffle" as const, label: t("page.clues.settings.reshuffle"), icon: "swap" as const },
      ]}
      value={tables}
      onchange={(chosen) => change({ tables: chosen })}
    />
  {/if}
{:else}
  <div class="stack tighter">
    <LevelChoice levels={CLUE_LEVELS} value={level} onchange={(chosen) => change({ level: chosen })} />
    <small class="muted">{t("page.clues.levelText", { level })}</small>
  </div>
{/if}
