<!-- @component The hint that came with a guess, in a few words. -->
<script lang="ts">
  import { shortHintMessage, type GuessResult } from "@numberhall/rules/guess";
  import { t } from "../../app/text.ts";
  import Icon from "../../ui/Icon.svelte";

  let { guess }: { guess: GuessResult } = $props();
</script>

{#if guess.hint}<small><Icon name="bulb" /> {t(shortHintMessage(guess.hint))}</small>{/if}

<style>
  small {
    display: block;
    font-weight: 600;
    line-height: 1.15;
  }
</style>
