<script lang="ts">
  import type { InRound } from "../../game.ts";
  import Comparison from "./Comparison.svelte";

  let { round }: InRound<"target"> = $props();
  const { tiles, signs, target, best = [], way } = $derived(round);
</script>

<Comparison puzzle={{ tiles, signs, target: target ?? 0, best }} {way} own />
