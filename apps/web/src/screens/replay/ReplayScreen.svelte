<script lang="ts">
  import Page from "../../ui/Page.svelte";

  let { id }: { id: string } = $props();
</script>

<Page title="Replay"><h1>Replay {id}</h1></Page>
