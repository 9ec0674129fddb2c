<script lang="ts">
  import { t } from "../app/text.ts";
  import Choice from "../ui/Choice.svelte";

  let { levels, value, onchange }: { levels: number; value: number; onchange: (level: number) => unknown } =
    $props();
  const options = $derived(
    Array.from({ length: levels }, (_, index) => ({ value: index + 1, label: `${index + 1}` })),
  );
</script>

<Choice label={t("page.estimate.settings.level")} {options} {value} {onchange} />
