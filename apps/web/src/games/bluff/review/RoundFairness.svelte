<script lang="ts">
  import type { RoomOf } from "@numberhall/protocol";
  import { notedCommitment } from "../../../components/fairness/commitments.ts";
  import FairnessCheck from "../../../components/fairness/FairnessCheck.svelte";
  import { checkFairness } from "./fairness.ts";

  let { room }: { room: RoomOf<"bluff"> } = $props();
  const { code, round } = $derived(room);
  const note = $derived(notedCommitment(room));
</script>

{#if round}
  <FairnessCheck
    fairness={checkFairness(
      { ...round, code, commitment: note?.commitment ?? round.commitment },
      note?.early ? "fair" : "unwitnessed",
    )}
  />
{/if}
