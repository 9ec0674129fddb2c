<script lang="ts">
  import { t } from "../app/text.ts";
  import Button from "../ui/Button.svelte";

  let { code }: { code: string } = $props();
</script>

<Button href="screen/{code}" target="_blank" icon="screen" tone="grape">{t("page.bigScreen.open")}</Button>
