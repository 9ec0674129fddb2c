<script lang="ts">
  import type { RoomOf } from "@numberhall/protocol";
  import { DIFFICULTIES, MIXED_ROUNDS } from "@numberhall/rules";
  import { setOptions } from "../../components/configure.ts";
  import Choice from "../../ui/Choice.svelte";
  import Switch from "../../ui/Switch.svelte";
  import { changeSettings } from "./amend.ts";
  import CustomPuzzle from "./CustomPuzzle.svelte";
  import { difficultyOption } from "./definition.ts";

  const OPTIONS = DIFFICULTIES.map(difficultyOption);

  let { room }: { room: RoomOf<"guess"> } = $props();
</script>

{#if !room.options.mixed}
  <Choice
    label="Difficulty"
    options={OPTIONS}
    value={room.settings.difficulty}
    onchange={(difficulty) => changeSettings({ difficulty })}
  />
  {#if room.settings.difficulty === "custom"}<CustomPuzzle puzzle={room.settings} />{/if}
{/if}
<Switch
  label="Mixed match"
  note="Best for a party: five rounds, each with a new twist"
  checked={room.options.mixed}
  onchange={(mixed) => setOptions({ mixed, rounds: mixed ? MIXED_ROUNDS : 1 })}
/>
