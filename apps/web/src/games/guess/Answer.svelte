<!-- @component A guess on a tile, with its answer as a picture and, for a screen reader, in words. -->
<script lang="ts">
  import { answerMessage, type GuessResult } from "@numberhall/rules/guess";
  import { formatNumber, t } from "../../app/text.ts";
  import Icon from "../../ui/Icon.svelte";
  import Tile from "../../ui/Tile.svelte";
  import { FEEDBACK_LOOK } from "../feedback.ts";
  import Pegs from "./boards/Pegs.svelte";

  let { guess }: { guess: GuessResult } = $props();
  const { tone, icon } = $derived(FEEDBACK_LOOK[guess.feedback]);
</script>

<Tile {tone}>
  {formatNumber(guess.value)}{#if guess.feedback === "wrong"}<Pegs {guess} />{:else}<Icon name={icon} />{/if}
</Tile>
<span class="visually-hidden">{t(answerMessage(guess))}</span>
