<script lang="ts">
  import { session } from "../app/session.svelte.ts";
  import Button from "../ui/Button.svelte";
</script>

{#if session.name}
  <p>
    Playing as <b><bdi>{session.name}</bdi></b>.
    <Button tone="quiet" size="small" onclick={() => session.startFresh()}>Not you?</Button>
  </p>
{/if}

<style>
  p {
    text-align: center;
  }
</style>
