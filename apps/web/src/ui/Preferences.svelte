<script lang="ts">
  import { cue } from "../app/cues.ts";
  import { prefer, preferences } from "../app/preferences.svelte.ts";
  import Choice from "./Choice.svelte";
  import Switch from "./Switch.svelte";

  const THEMES = [
    { value: "auto", label: "Auto" },
    { value: "light", label: "Light" },
    { value: "dark", label: "Dark" },
  ];

  function set(key: "sound" | "vibration", on: boolean): void {
    prefer(key, on ? "on" : "off");
    if (on) cue("go");
  }
</script>

<Choice
  label="Look"
  options={THEMES}
  value={preferences.theme}
  onchange={(theme) => prefer("theme", theme)}
/>
<Switch label="Sound" checked={preferences.sound === "on"} onchange={(on) => set("sound", on)} />
{#if "vibrate" in navigator}
  <Switch
    label="Vibration"
    checked={preferences.vibration === "on"}
    onchange={(on) => set("vibration", on)}
  />
{/if}
