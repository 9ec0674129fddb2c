<!-- @component A team's picture and name, on its colour. It is sized by the font around it. -->
<script lang="ts">
  import type { TeamId } from "@numberhall/rules";
  import TeamEmblem from "./TeamEmblem.svelte";
  import { teamColour, teamName } from "./teams.ts";

  let { id }: { id: TeamId } = $props();
</script>

<b style:background={teamColour(id)}><small><TeamEmblem {id} /></small> {teamName(id)}</b>

<style>
  b {
    display: inline-flex;
    align-items: center;
    gap: 0.35em;
    padding-block: 0.18em;
    padding-inline: 0.3em 0.55em;
    border-radius: 0.55em;
    color: var(--ink);
    line-height: 1.05;
    text-align: start;
    vertical-align: middle;
  }
  small {
    display: flex;
    font-size: 0.8em;
  }
</style>
