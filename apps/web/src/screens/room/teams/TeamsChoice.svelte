<!-- @component The host's one control for teams: none, or how many. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { TEAM_IDS } from "@numberhall/rules";
  import { t } from "../../../app/text.ts";
  import { setOptions } from "../../../components/configure.ts";
  import Choice from "../../../ui/Choice.svelte";
  import TeamRosters from "./TeamRosters.svelte";

  let { room }: { room: Room } = $props();
  const { teams } = $derived(room.options);
  const counts = TEAM_IDS.map((_, index) => index + 1).slice(1);
</script>

<div class="stack tighter">
  <Choice
    label={t("page.teams.title")}
    options={[
      { value: 0, label: t("page.teams.off") },
      ...counts.map((value) => ({ value, label: String(value) })),
    ]}
    value={teams}
    onchange={(count) => setOptions({ teams: count })}
  />
  {#if teams > 0}
    <small class="muted">
      {t("page.teams.about")}
      {#if room.policy.teamsShown}{t("page.teams.inClass")}{/if}
    </small>
    <!-- The lobby shows them already. -->
    {#if room.phase !== "lobby"}<TeamRosters {room} />{/if}
  {/if}
</div>
