<script lang="ts">
  import { t } from "../app/text.ts";
  import Switch from "../ui/Switch.svelte";

  let { checked, onchange }: { checked: boolean; onchange: (on: boolean) => unknown } = $props();
</script>

<Switch label={t("page.settings.practice")} note={t("page.settings.practiceNote")} {checked} {onchange} />
