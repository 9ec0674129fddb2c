<script lang="ts">
  import { session } from "../app/session.svelte.ts";
  import { t } from "../app/text.ts";
  import Button from "../ui/Button.svelte";
  import Sentence from "../ui/Sentence.svelte";
</script>

{#if session.name}
  <p>
    <Sentence key="page.name.playingAs">{#snippet name()}<bdi>{session.name}</bdi>{/snippet}</Sentence>
    <Button tone="quiet" size="small" onclick={() => session.startFresh()}>{t("page.name.notYou")}</Button>
  </p>
{/if}

<style>
  p {
    text-align: center;
  }
</style>
