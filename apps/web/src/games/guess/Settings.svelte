<script lang="ts">
  import { CODE_LENGTHS, DIFFICULTIES, WIN_RULES } from "@numberhall/rules/guess";
  import { t } from "../../app/text.ts";
  import { showSettings } from "../../components/configure.ts";
  import Choice from "../../ui/Choice.svelte";
  import Switch from "../../ui/Switch.svelte";
  import type { SettingsProps } from "../game.ts";
  import CustomPuzzle from "./CustomPuzzle.svelte";
  import { difficultyName } from "./variants.ts";

  let { room, more, change }: SettingsProps<"guess"> = $props();
  const { settings } = $derived(room);
  const { variant = "plain", length, min, max, maxAttempts } = $derived(settings);
  const hasDifficulty = $derived(variant === "plain" && !room.options.mixed);
</script>

{#if more}
  {#if hasDifficulty && settings.difficulty === "custom"}
    <div class="stack" {@attach showSettings}><CustomPuzzle {change} puzzle={settings} /></div>
  {/if}
  {#if variant !== "sprint"}
    <Choice
      label={t("page.guess.settings.whoWins")}
      options={WIN_RULES.map((win) => ({ value: win, label: t("page.guess.settings.win", { win }) }))}
      value={settings.win}
      onchange={(win) => change({ win })}
    />
    <Switch
      label={t("page.guess.settings.ownSecrets")}
      note={t("page.guess.settings.ownSecretsNote")}
      checked={settings.secrets === "own"}
      onchange={(on) => change({ secrets: on ? "own" : "shared" })}
    />
  {/if}
  {#if variant === "plain"}<Switch
      label={t("page.guess.settings.openBoard")}
      note={t("page.guess.settings.openBoardNote")}
      checked={settings.board === "open"}
      onchange={(on) => change({ board: on ? "open" : "private" })}
    />{/if}
{:else if variant === "digits"}
  <Choice
    label={t("page.guess.digits.length")}
    options={CODE_LENGTHS.map((length) => ({
      value: length,
      label: t("page.guess.digits.count", { length }),
    }))}
    value={length}
    onchange={(length) => change({ length })}
  />
{:else if hasDifficulty}
  <Choice
    label={t("page.guess.difficulty.label")}
    note="{t('page.guess.range', { low: min, high: max })} · {t('page.guess.attempts', {
      attempts: maxAttempts,
    })}"
    options={DIFFICULTIES.map((value) => ({ value, label: t(difficultyName(value)) }))}
    value={settings.difficulty}
    onchange={(difficulty) => change({ difficulty })}
  />
{/if}
