<script lang="ts">
  import Switch from "../ui/Switch.svelte";

  let { checked, onchange }: { checked: boolean; onchange: (on: boolean) => unknown } = $props();
</script>

<Switch label="Practice" note="Not ranked, and you can ask for the best move" {checked} {onchange} />
