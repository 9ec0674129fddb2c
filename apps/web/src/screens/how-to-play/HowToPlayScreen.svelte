<script lang="ts">
  import Page from "../../ui/Page.svelte";

  let { game }: { game?: string } = $props();
</script>

<Page><h1>{game}</h1></Page>
