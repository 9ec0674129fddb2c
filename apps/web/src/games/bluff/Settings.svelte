<script lang="ts">
  import { shownName } from "../../app/names.ts";
  import { t } from "../../app/text.ts";
  import Choice from "../../ui/Choice.svelte";
  import type { SettingsProps } from "../game.ts";

  let { room, more, change }: SettingsProps<"bluff"> = $props();
  const id = $props.id();
</script>

{#if !more}
  <label for={id}>{t("page.bluff.settings.keeper")}</label>
  <select
    {id}
    class="field"
    value={room.settings.keeper}
    onchange={(event) => change({ keeper: event.currentTarget.value })}
  >
    {#each ["turns", "host", "last"] as keeper (keeper)}
      <option value={keeper}>{t("page.bluff.settings.who", { keeper })}</option>
    {/each}
    {#each room.players.filter((player) => player.id !== room.you.id) as player (player.id)}
      <option value={player.id}>{shownName(player)}</option>
    {/each}
  </select>
  {#if room.match.turns}
    <Choice
      label={t("page.bluff.settings.turns")}
      options={[1, 2].map((turns) => ({ value: turns, label: t("page.bluff.settings.times", { turns }) }))}
      value={room.match.turns}
      onchange={(turns) => change({ turns })}
    />
  {/if}
{/if}

<style>
  label {
    margin-bottom: -0.65rem;
    font-weight: 500;
  }
</style>
