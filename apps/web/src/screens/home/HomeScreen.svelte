<script lang="ts">
  import Page from "../../ui/Page.svelte";
</script>

<Page><h1>Numberhall</h1></Page>
