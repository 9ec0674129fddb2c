<script lang="ts">
  import Page from "../../ui/Page.svelte";

  let { code }: { code: string } = $props();
</script>

<Page><h1>{code}</h1></Page>
