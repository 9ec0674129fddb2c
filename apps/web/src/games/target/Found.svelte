<!-- @component After the reveal: every way that was found, under a shortest one. -->
<script lang="ts">
  import { t } from "../../app/text.ts";
  import type { InRound } from "../game.ts";
  import Ways from "./Ways.svelte";

  let { room, round, isLarge = false }: InRound<"target"> & { isLarge?: boolean } = $props();
  const { ways = [], best = [], target } = $derived(round);
  const isFound = $derived(ways[0]?.value === target && ways[0].steps.length === best.length);
  const shortest = $derived({ steps: best, value: target ?? 0, count: 0, playerIds: [] });
</script>

<section class={["card", { isLarge }]}>
  <h2>{t("page.target.waysTo", { target: target ?? 0 })}</h2>
  <Ways {room} {round} ways={isFound ? ways : [shortest, ...ways]} />
</section>

<style>
  section {
    display: flex;
    flex: 4;
    flex-direction: column;
    justify-content: center;
    gap: 0.5rem;
    font-size: min(1em, 6vw);
  }
  .isLarge {
    font-size: min(1.4rem, 6vw);
  }
  h2 {
    text-align: center;
  }
</style>
