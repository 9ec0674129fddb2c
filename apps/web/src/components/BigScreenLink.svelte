<script lang="ts">
  import Button from "../ui/Button.svelte";

  let { code }: { code: string } = $props();
</script>

<Button href="screen/{code}" target="_blank" icon="screen" tone="grape">Open the big screen</Button>
