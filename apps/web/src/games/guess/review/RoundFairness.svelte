<script lang="ts">
  import type { RoomOf } from "@numberhall/protocol";
  import { checkFairness } from "./fairness.ts";
  import FairnessCheck from "../../../components/fairness/FairnessCheck.svelte";

  let { room }: { room: RoomOf<"guess"> } = $props();
</script>

<FairnessCheck fairness={checkFairness(room)} />
