<script lang="ts">
  import type { RoomOf } from "@numberhall/protocol";
  import { SPRINT_SECONDS, WIN_RULES } from "@numberhall/rules/guess";
  import { t } from "../../app/text.ts";
  import Choice from "../../ui/Choice.svelte";
  import SecondsChoice from "../../ui/SecondsChoice.svelte";
  import Switch from "../../ui/Switch.svelte";
  import { changeSettings } from "./amend.ts";

  let { room }: { room: RoomOf<"guess"> } = $props();
  const { settings } = $derived(room);
</script>

{#if settings.variant === "sprint"}
  <SecondsChoice
    label={t("page.guess.settings.clock")}
    usual={[30, 60, SPRINT_SECONDS.usual, 180]}
    value={settings.roundSeconds}
    onchange={(roundSeconds) => changeSettings({ roundSeconds })}
  />
{:else}
  <Choice
    label={t("page.guess.settings.whoWins")}
    options={WIN_RULES.map((win) => ({ value: win, label: t("page.guess.settings.win", { win }) }))}
    value={settings.win}
    onchange={(win) => changeSettings({ win })}
  />
  <Switch
    label={t("page.guess.settings.ownSecrets")}
    note={t("page.guess.settings.ownSecretsNote")}
    checked={settings.secrets === "own"}
    onchange={(on) => changeSettings({ secrets: on ? "own" : "shared" })}
  />
  {#if (settings.variant ?? "plain") === "plain"}<Switch
      label={t("page.guess.settings.openBoard")}
      note={t("page.guess.settings.openBoardNote")}
      checked={settings.board === "open"}
      onchange={(on) => changeSettings({ board: on ? "open" : "private" })}
    />{/if}
  <SecondsChoice
    label={t("page.guess.settings.clock")}
    usual={[0, 30, 60, 120, 300]}
    value={settings.roundSeconds}
    onchange={(roundSeconds) => changeSettings({ roundSeconds })}
  />
  {#if settings.roundSeconds > 0}
    <SecondsChoice
      label={t("page.guess.settings.lastCall")}
      usual={[0, 10, 20, 60]}
      value={settings.lastCallSeconds}
      onchange={(lastCallSeconds) => changeSettings({ lastCallSeconds })}
    />
  {/if}
{/if}
