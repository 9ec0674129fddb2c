<script lang="ts">
  import { TARGET_LEVELS } from "@numberhall/rules/target";
  import { t } from "../../app/text.ts";
  import LevelChoice from "../../components/LevelChoice.svelte";
  import SecondsChoice from "../../ui/SecondsChoice.svelte";
  import type { SettingsProps } from "../game.ts";

  let { room, more, change }: SettingsProps<"target"> = $props();
  const { level, roundSeconds } = $derived(room.settings);
</script>

{#if more}
  <SecondsChoice
    label={t("page.guess.settings.clock")}
    usual={[0, 45, 75, 120, 300]}
    value={roundSeconds}
    onchange={(seconds) => change({ roundSeconds: seconds })}
  />
{:else}
  <div class="stack tighter">
    <LevelChoice levels={TARGET_LEVELS} value={level} onchange={(chosen) => change({ level: chosen })} />
    <small class="muted">{t("page.target.levelText", { level })}</small>
  </div>
{/if}
