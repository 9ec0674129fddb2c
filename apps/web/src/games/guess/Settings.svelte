<script lang="ts">
  import type { RoomOf } from "@numberhall/protocol";
  import { CODE_LENGTHS, DIFFICULTIES, VARIANTS } from "@numberhall/rules/guess";
  import { t } from "../../app/text.ts";
  import Choice from "../../ui/Choice.svelte";
  import PrimerCard from "../PrimerCard.svelte";
  import { changeSettings } from "./amend.ts";
  import CustomPuzzle from "./CustomPuzzle.svelte";
  import { difficultyName, difficultyNote } from "./difficulties.ts";
  import { primerFor, VARIANT_ICONS, variantName } from "./variants.ts";

  let { room }: { room: RoomOf<"guess"> } = $props();
  const { variant = "plain", length } = $derived(room.settings);
</script>

<Choice
  label={t("page.guess.variant.label")}
  options={VARIANTS.map((value) => ({ value, label: t(variantName(value)), icon: VARIANT_ICONS[value] }))}
  value={room.options.mixed ? undefined : variant}
  onchange={(variant) => changeSettings({ variant }, { mixed: false })}
/>
<PrimerCard primer={primerFor(room.settings)} />
{#if variant === "digits"}
  <Choice
    label={t("page.guess.digits.length")}
    options={CODE_LENGTHS.map((length) => ({
      value: length,
      label: t("page.guess.digits.count", { length }),
    }))}
    value={length}
    onchange={(length) => changeSettings({ length })}
  />
{:else if variant === "plain" && !room.options.mixed}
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
