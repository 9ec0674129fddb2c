<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { t } from "../../app/text.ts";
  import LeaderList from "../../components/big-screen/LeaderList.svelte";
  import { matchLeaders } from "./match-leaders.ts";

  let { room }: { room: Room } = $props();
  const { leaders, level } = $derived(matchLeaders(room));
</script>

<section class="card stack">
  <h2>{t("page.bigScreen.leaders")}</h2>
  {#if leaders.length > 0}
    <LeaderList label={t("page.bigScreen.leaders")} {leaders} />
  {:else}
    <p class="muted">{t("page.bigScreen.noPoints")}</p>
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
