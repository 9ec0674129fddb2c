<!-- @component For the teacher: the pupils of the class who are not in this room. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { t } from "../../app/text.ts";
  import { LiveGroup } from "../../components/live-group.svelte.ts";
  import { ownGroup } from "../../components/membership.svelte.ts";

  let { room }: { room: Room } = $props();
  const { code, policy, you } = $derived(room);
  const live = new LiveGroup(() =>
    policy.followsRoster && you.may.includes("configure") ? ownGroup(room)?.id : undefined,
  );
  const pupils = $derived(
    live.group?.you.may.includes("host") ? live.group.members.filter(({ owner }) => !owner) : [],
  );
  const names = $derived(
    pupils.flatMap(({ room, name }) => (room === code ? [] : [name])).sort((a, b) => a.localeCompare(b)),
  );
</script>

{#if pupils.length > 0}
  <p class="card" role="status">{t("page.lessons.missing", { count: names.length, names })}</p>
{/if}
