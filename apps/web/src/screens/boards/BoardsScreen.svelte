<script lang="ts">
  import Page from "../../ui/Page.svelte";
</script>

<Page title="Leaderboard"><h1>Leaderboard</h1></Page>
