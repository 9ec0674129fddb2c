<!-- @component A player's own team, in the bar above every part of a match. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { t } from "../../../app/text.ts";
  import TeamEmblem from "../../../components/TeamEmblem.svelte";
  import TeamName from "../../../components/TeamName.svelte";
  import { teamName } from "../../../components/teams.ts";
  import Spoken from "../../../ui/Spoken.svelte";

  let { room }: { room: Room } = $props();
  const { you } = $derived(room);
  const id = $derived((room.phase !== "lobby" && you.playedFor) || you.teamId);
  const text = $derived(id && t("page.teams.yours", { team: teamName(id) }));
</script>

{#if id}
  {#key id}
    <span class={["middle pop", { hosting: you.may.includes("configure") }]} role="img" aria-label={text}>
      <span class="whole"><TeamName {id} /></span>
      <span class="brief"><TeamEmblem {id} /></span>
    </span>
  {/key}
{/if}
<Spoken {text} />

<style>
  .whole {
    font-size: min(0.95rem, 3.9vw);
  }
  .brief {
    display: none;
  }
  /* A host's bar is full. */
  @media (max-width: 32rem) {
    .hosting .whole {
      display: none;
    }
    .hosting .brief {
      display: flex;
    }
  }
</style>
