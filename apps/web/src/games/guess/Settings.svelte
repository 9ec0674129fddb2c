<script lang="ts">
  import { CODE_LENGTHS, DIFFICULTIES, SPRINT_SECONDS, VARIANTS, WIN_RULES } from "@numberhall/rules/guess";
  import { t } from "../../app/text.ts";
  import Choice from "../../ui/Choice.svelte";
  import SecondsChoice from "../../ui/SecondsChoice.svelte";
  import Switch from "../../ui/Switch.svelte";
  import type { SettingsProps } from "../game.ts";
  import CustomPuzzle from "./CustomPuzzle.svelte";
  import { difficultyName, difficultyNote, VARIANT_ICONS, variantName } from "./variants.ts";

  let { room, more, change }: SettingsProps<"guess"> = $props();
  const { settings } = $derived(room);
  const { variant = "plain", length } = $derived(settings);
</script>

{#if more && variant === "sprint"}
  <SecondsChoice
    label={t("page.guess.settings.clock")}
    usual={[30, 60, SPRINT_SECONDS.usual, 180]}
    value={settings.roundSeconds}
    onchange={(roundSeconds) => change({ roundSeconds })}
  />
{:else if more}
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
  {#if variant === "plain"}<Switch
      label={t("page.guess.settings.openBoard")}
      note={t("page.guess.settings.openBoardNote")}
      checked={settings.board === "open"}
      onchange={(on) => change({ board: on ? "open" : "private" })}
    />{/if}
  <SecondsChoice
    label={t("page.guess.settings.clock")}
    usual={[0, 30, 60, 120, 300]}
    value={settings.roundSeconds}
    onchange={(roundSeconds) => change({ roundSeconds })}
  />
  {#if settings.roundSeconds > 0}
    <SecondsChoice
      label={t("page.guess.settings.lastCall")}
      usual={[0, 10, 20, 60]}
      value={settings.lastCallSeconds}
      onchange={(lastCallSeconds) => change({ lastCallSeconds })}
    />
  {/if}
{:else}
  <Choice
    label={t("page.guess.variant.label")}
    options={VARIANTS.map((value) => ({ value, label: t(variantName(value)), icon: VARIANT_ICONS[value] }))}
    value={room.options.mixed ? undefined : variant}
    onchange={(variant) => change({ variant }, { mixed: false })}
  />
  {#if variant === "digits"}
    <Choice
      label={t("page.guess.digits.length")}
      options={CODE_LENGTHS.map((length) => ({
        value: length,
        label: t("page.guess.digits.count", { length }),
      }))}
      value={length}
      onchange={(length) => change({ length })}
    />
  {:else if variant === "plain" && !room.options.mixed}
    <Choice
      label={t("page.guess.difficulty.label")}
      options={DIFFICULTIES.map((value) => ({
        value,
        label: t(difficultyName(value)),
        note: t(difficultyNote(value)),
      }))}
      value={settings.difficulty}
      onchange={(difficulty) => change({ difficulty })}
    />
    {#if settings.difficulty === "custom"}<CustomPuzzle {change} puzzle={settings} />{/if}
  {/if}
{/if}
