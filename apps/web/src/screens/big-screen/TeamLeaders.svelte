<!-- @component The teams' standings: beside a round, or on the `whole` stage while they move. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { cue } from "../../app/cues.ts";
  import { t } from "../../app/text.ts";
  import Spotlight from "../../ui/Spotlight.svelte";
  import { show } from "../room/show.svelte.ts";
  import { teamRows, teamsOnStage } from "../room/teams/standings.ts";
  import TeamStandings from "../room/teams/TeamStandings.svelte";

  let { room, whole = false }: { room: Room; whole?: boolean } = $props();
  const rows = $derived(teamRows(teamsOnStage(room), show.counted, show.teamsBefore));
  const size = $derived(whole ? Math.min(2.6, 9.4 / rows.length) : rows.length <= 5 ? 1.15 : 1);

  const leaderId = $derived(rows[0]?.id);
  let before: string | undefined;
  $effect(() => {
    if (whole && before && before !== leaderId) cue("overtake");
    before = leaderId;
  });
</script>

<Spotlight flex={whole ? 1 : "none"}>
  <svelte:element this={whole ? "h1" : "h2"}>{t("page.teams.title")}</svelte:element>
  <div class={["vertical", { whole }]} style:--size="{size}rem" data-shrinks>
    <TeamStandings {room} {rows} gains={whole} faces={whole ? 12 : 0} />
  </div>
</Spotlight>

<style>
  h1 {
    font-size: min(1.8rem, 10vw);
  }
  div {
    flex: 1;
    font-size: min(1.1rem, 5vw);
  }
  @media (min-width: 56rem) {
    div {
      width: 14.5rem;
      font-size: var(--size);
    }
    .whole {
      width: auto;
      padding-inline: 3%;
    }
  }
</style>
