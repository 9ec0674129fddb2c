<script lang="ts">
  import { cueOnRise } from "../../components/stage/cues.svelte.ts";
  import type { BigScreenProps } from "../game.ts";
  import BluffStage from "./BluffStage.svelte";

  let { room, round }: BigScreenProps<"bluff"> = $props();

  cueOnRise("drop", () => round.guesses.length);
  cueOnRise("lock", () => round.guesses.filter(({ feedback }) => feedback).length);
</script>

<BluffStage {room} {round} projected />
