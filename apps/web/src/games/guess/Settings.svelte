<script lang="ts">
  import type { RoomOf } from "@numberhall/protocol";
  import { DIFFICULTIES, MIXED_ROUNDS } from "@numberhall/rules/guess";
  import { t } from "../../app/text.ts";
  import { setOptions } from "../../components/configure.ts";
  import Choice from "../../ui/Choice.svelte";
  import Switch from "../../ui/Switch.svelte";
  import { changeSettings } from "./amend.ts";
  import CustomPuzzle from "./CustomPuzzle.svelte";
  import { difficultyName, difficultyNote } from "./difficulties.ts";

  let { room }: { room: RoomOf<"guess"> } = $props();
</script>

{#if !room.options.mixed}
  <Choice
    label={t("page.guess.difficulty.label")}
    options={DIFFICULTIES.map((value) => ({
      value,
      label: t(difficultyName(value)),
      note: t(difficultyNote(value)),
    }))}
    value={room.settings.difficulty}
    onchange={(difficulty) => changeSettings({ difficulty })}
  />
  {#if room.settings.difficulty === "custom"}<CustomPuzzle puzzle={room.settings} />{/if}
{/if}
<Switch
  label={t("page.guess.mixed.label")}
  note={t("page.guess.mixed.note")}
  checked={room.options.mixed}
  onchange={(mixed) => setOptions({ mixed, rounds: mixed ? MIXED_ROUNDS : 1 })}
/>
