<script lang="ts">
  import type { RoomOf } from "@numberhall/protocol";
  import { checkFairness } from "../commitments.ts";
  import FairnessCheck from "./FairnessCheck.svelte";

  let { room }: { room: RoomOf<"guess"> } = $props();
</script>

<FairnessCheck fairness={checkFairness(room)} />
