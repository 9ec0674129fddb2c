<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { LEVELS } from "@numberhall/rules";
  import { session } from "../app/session.svelte.ts";
  import { t } from "../app/text.ts";
  import Button from "../ui/Button.svelte";

  let {
    room,
    label = t("page.bots.add"),
    onadded,
  }: { room: Room; label?: string; onadded?: (code: string) => unknown } = $props();

  async function add(level: (typeof LEVELS)[number]): Promise<void> {
    const [{ code }, then] = [room, onadded];
    if ((await session.ask("room:add-bot", { code, level })).ok) await then?.(code);
  }
</script>

<fieldset>
  <legend>{label}</legend>
  <div>
    {#each LEVELS as level (level)}
      <Button size="small" onclick={() => add(level)}>{t("page.bots.level", { level })}</Button>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: flex;
    gap: 0.4rem;
    flex-wrap: wrap;
  }
  div > :global(*) {
    flex: auto;
  }
</style>
