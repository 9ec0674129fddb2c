<script lang="ts">
  import Page from "../../ui/Page.svelte";
</script>

<Page title="Your page"><h1>Your page</h1></Page>
