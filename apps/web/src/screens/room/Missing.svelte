<!-- @component For the teacher: the pupils of the class who are not in this room. -->
<script lang="ts">
  import { t } from "../../app/text.ts";
  import { LiveGroup } from "../../components/live-group.svelte.ts";

  let { id, code }: { id: string; code: string } = $props();
  const live = new LiveGroup(() => id);
  const pupils = $derived(live.group?.members.filter(({ owner }) => !owner) ?? []);
  const names = $derived(
    pupils.flatMap(({ room, name }) => (room === code ? [] : [name])).sort((a, b) => a.localeCompare(b)),
  );
</script>

{#if pupils.length > 0}
  <p class="card" role="status">{t("page.lessons.missing", { count: names.length, names })}</p>
{/if}
