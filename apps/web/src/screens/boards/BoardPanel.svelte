<script lang="ts">
  import type { RankedDifficulty } from "@numberhall/rules";

  let { difficulty }: { difficulty?: RankedDifficulty } = $props();
</script>

<p>Leaderboard {difficulty}</p>
