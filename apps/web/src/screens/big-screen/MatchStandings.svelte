<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import LeaderList from "../../components/big-screen/LeaderList.svelte";
  import { matchLeaders } from "./match-leaders.ts";

  let { room }: { room: Room } = $props();
  const { leaders, level } = $derived(matchLeaders(room));
</script>

<section class="card stack">
  <h2>Match leaders</h2>
  {#if leaders.length > 0}
    <LeaderList label="Match leaders" {leaders} />
  {:else}
    <p class="muted">No points yet. Anyone can take it.</p>
  {/if}
  {#if level}<p class="muted">{level}</p>{/if}
</section>

<style>
  section {
    --gap: 0.7rem;
    flex: 2.6;
    padding: 1rem 0.8rem;
  }
</style>
