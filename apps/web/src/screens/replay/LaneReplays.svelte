<!-- @component For a teacher, one pupil's part of a round in lanes at a time. -->
<script lang="ts">
  import type { Replay } from "@numberhall/protocol";
  import { t } from "../../app/text.ts";
  import type { Named } from "../../components/players.ts";
  import Picker from "../../components/replay/Picker.svelte";
  import { partsOf } from "../../games/registry.ts";

  let { lanes, playerOf }: { lanes: NonNullable<Replay["lanes"]>; playerOf: (id: string) => Named } =
    $props();
  let chosen = $derived(lanes[0]);
</script>

<Picker
  label={t("page.boards.name")}
  items={lanes}
  nameOf={({ playerId, level = 1 }) =>
    `${playerOf(playerId).name} · ${t("page.modes.levelNumber", { level })}`}
  bind:chosen
/>
{#if chosen}
  {const parts = $derived(partsOf(chosen.round.game, "review"))}
  {#key chosen}{#if parts}<parts.Replay round={chosen.round} {playerOf} />{/if}{/key}
{/if}
