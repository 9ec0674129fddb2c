<script lang="ts">
  import { cue } from "../app/cues.ts";
  import { prefer, preferences } from "../app/preferences.svelte.ts";
  import { t } from "../app/text.ts";
  import Choice from "./Choice.svelte";
  import LanguagePicker from "./LanguagePicker.svelte";
  import Switch from "./Switch.svelte";

  const THEMES = ["auto", "light", "dark"];

  function set(key: "sound" | "vibration", on: boolean): void {
    prefer(key, on ? "on" : "off");
    if (on) cue("go");
  }
</script>

<LanguagePicker />
<Choice
  label={t("page.preferences.look")}
  options={THEMES.map((theme) => ({ value: theme, label: t("page.preferences.theme", { theme }) }))}
  value={preferences.theme}
  onchange={(theme) => prefer("theme", theme)}
/>
<Switch
  label={t("page.preferences.sound")}
  checked={preferences.sound === "on"}
  onchange={(on) => set("sound", on)}
/>
{#if "vibrate" in navigator}
  <Switch
    label={t("page.preferences.vibration")}
    checked={preferences.vibration === "on"}
    onchange={(on) => set("vibration", on)}
  />
{/if}
