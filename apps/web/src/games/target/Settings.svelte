<script lang="ts">
  import { TARGET_LEVELS } from "@numberhall/rules/target";
  import { t } from "../../app/text.ts";
  import LevelChoice from "../../components/LevelChoice.svelte";
  import type { SettingsProps } from "../game.ts";

  let { room, more, change }: SettingsProps<"target"> = $props();
  const { level } = $derived(room.settings);
</script>

{#if !more}
  <div class="stack tighter">
    <LevelChoice levels={TARGET_LEVELS} value={level} onchange={(chosen) => change({ level: chosen })} />
    <small class="muted">{t("page.target.levelText", { level })}</small>
  </div>
{/if}
