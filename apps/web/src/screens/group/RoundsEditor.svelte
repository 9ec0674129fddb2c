<!-- @component The rounds of a lesson or a challenge, in order. -->
<script lang="ts">
  import { exercisesFor } from "@numberhall/rules";
  import { t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";
  import Tile from "../../ui/Tile.svelte";

  let {
    rounds = $bindable(),
    way,
    most,
  }: { rounds: string[]; way: "together" | "alone"; most: number } = $props();
  const exercises = $derived(exercisesFor(way));
</script>

<ol class="bare stack tighter">
  {#each rounds as _, index (index)}
    <li class="inline">
      <Tile tone="cream">{index + 1}</Tile>
      <select
        class="field"
        bind:value={rounds[index]}
        aria-label={t("page.group.replay", { round: index + 1 })}
      >
        {#each exercises as { name, title } (name)}<option value={name}>{t(title)}</option>{/each}
      </select>
      {#if rounds.length > 1}
        <!-- The next round moves into this row, and a double click must not find the same button there. -->
        {#key rounds.length}
          <Button
            size="small"
            icon="minus"
            aria-label={t("page.rounds.remove", { round: index + 1 })}
            onclick={() => rounds.splice(index, 1)}
          />
        {/key}
      {/if}
    </li>
  {/each}
</ol>
{#if rounds.length < most}
  <Button size="small" icon="plus" onclick={() => rounds.push(rounds.at(-1) ?? "")}>
    {t("page.rounds.add")}
  </Button>
{/if}
