<!-- @component A tick for each of these pupils. -->
<script lang="ts">
  import type { Group } from "@numberhall/protocol";
  import { shownName } from "../../../app/names.ts";
  import { t } from "../../../app/text.ts";
  import Button from "../../../ui/Button.svelte";
  import { memberIn } from "../group.ts";

  let {
    group,
    ids,
    label,
    ticked = $bindable(),
  }: { group: Group; ids: string[]; label: string; ticked: string[] } = $props();
  const named = $derived(
    ids
      .map((id) => ({ id, name: shownName(memberIn(group, id)) }))
      .sort((a, b) => a.name.localeCompare(b.name)),
  );
  const isAll = $derived(ids.every((id) => ticked.includes(id)));
</script>

<div class="row apart">
  <span>{label}</span>
  <Button size="small" onclick={() => (ticked = isAll ? [] : ids)}>
    {t("page.move.tickAll", { isAll })}
  </Button>
</div>
<ul class="bare" aria-label={label}>
  {#each named as { id, name } (id)}
    <li>
      <label class="inline">
        <input type="checkbox" value={id} bind:group={ticked} />
        <bdi translate="no">{name}</bdi>
      </label>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
    column-gap: 0.5rem;
  }
  li label {
    display: flex;
    min-height: 2.5rem;
  }
  [type="checkbox"] {
    flex: none;
    width: 1.5rem;
    height: 1.5rem;
  }
</style>
