<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { LEVELS } from "@numberhall/rules";
  import { session } from "../app/session.svelte.ts";
  import Button from "../ui/Button.svelte";
  import { LEVEL_NAMES } from "./levels.ts";

  let { room, onadded }: { room: Room; onadded?: (code: string) => unknown } = $props();

  async function add(level: (typeof LEVELS)[number]): Promise<void> {
    const [{ code }, then] = [room, onadded];
    if ((await session.ask("room:add-bot", { code, level })).ok) await then?.(code);
  }
</script>

<fieldset>
  <legend>Add a bot</legend>
  <div>
    {#each LEVELS as level (level)}
      <Button size="small" onclick={() => add(level)}>{LEVEL_NAMES[level]}</Button>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    margin-bottom: 0.35rem;
    padding: 0;
    font-weight: 500;
  }
  div {
    display: grid;
    grid-auto-flow: column;
    gap: 0.4rem;
  }
</style>
