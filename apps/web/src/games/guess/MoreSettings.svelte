<script lang="ts">
  import type { RoomOf } from "@numberhall/protocol";
  import { t } from "../../app/text.ts";
  import Choice from "../../ui/Choice.svelte";
  import SecondsChoice from "../../ui/SecondsChoice.svelte";
  import Switch from "../../ui/Switch.svelte";
  import { changeSettings } from "./amend.ts";

  const WINS = ["fastest", "fewest"] as const;

  let { room }: { room: RoomOf<"guess"> } = $props();
  const { settings } = $derived(room);
</script>

<Choice
  label={t("page.guess.settings.whoWins")}
  options={WINS.map((win) => ({ value: win, label: t("page.guess.settings.win", { win }) }))}
  value={settings.win}
  onchange={(win) => changeSettings({ win })}
/>
<Switch
  label={t("page.guess.settings.ownSecrets")}
  note={t("page.guess.settings.ownSecretsNote")}
  checked={settings.secrets === "own"}
  onchange={(on) => changeSettings({ secrets: on ? "own" : "shared" })}
/>
<Switch
  label={t("page.guess.settings.openBoard")}
  note={t("page.guess.settings.openBoardNote")}
  checked={settings.board === "open"}
  onchange={(on) => changeSettings({ board: on ? "open" : "private" })}
/>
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
