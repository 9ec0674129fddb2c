<!-- @component Whose part of a round this is. The big screen has no name for them, and the viewer needs none for their own. -->
<script lang="ts">
  import { t } from "../../app/text.ts";

  let { name, own }: { name?: string; own: boolean } = $props();
</script>

{#if !own}<h2><bdi translate="no">{name ?? t("page.guess.review.someone")}</bdi></h2>{/if}
