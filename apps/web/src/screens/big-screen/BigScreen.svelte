<script lang="ts">
  let { code }: { code: string } = $props();
</script>

<main><h1>{code}</h1></main>
