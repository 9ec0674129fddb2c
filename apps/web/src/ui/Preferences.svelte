<script lang="ts">
  import { cue } from "../app/cues.ts";
  import { language } from "../app/language.svelte.ts";
  import { prefer, preferences } from "../app/preferences.svelte.ts";
  import { session } from "../app/session.svelte.ts";
  import { speaker } from "../app/sound/speaker.svelte.ts";
  import { t } from "../app/text.ts";
  import Choice from "./Choice.svelte";
  import Icon from "./Icon.svelte";
  import Switch from "./Switch.svelte";

  const THEMES = ["auto", "light", "dark"];

  function set(key: "sound" | "vibration", on: boolean): void {
    if (key === "sound") speaker.switch(on);
    else prefer(key, on ? "on" : "off");
    if (on) cue("go");
  }
</script>

<!-- The globe, and each language's own name for itself, lead the way for someone who cannot read this one. -->
<label class="inline">
  <Icon name="globe" />
  {t("page.language.label")}
  <select
    class="field"
    value={language.code}
    onchange={(event) => language.choose(event.currentTarget.value)}
  >
    {#each language.choices as { code, name } (code)}
      <option value={code} lang={code} translate="no">{name}</option>
    {/each}
  </select>
</label>
<Choice
  label={t("page.preferences.look")}
  options={THEMES.map((theme) => ({ value: theme, label: t("page.preferences.theme", { theme }) }))}
  value={preferences.theme}
  onchange={(theme) => prefer("theme", theme)}
/>
{#if !session.isCalm}
  <Switch label={t("page.preferences.sound")} checked={speaker.isOn} onchange={(on) => set("sound", on)} />
{/if}
{#if !session.isCalm && "vibrate" in navigator}
  <Switch
    label={t("page.preferences.vibration")}
    checked={preferences.vibration === "on"}
    onchange={(on) => set("vibration", on)}
  />
{/if}

<style>
  label {
    font-weight: 500;
    flex-wrap: wrap;
  }
  select {
    flex: 1 1 8rem;
  }
</style>
