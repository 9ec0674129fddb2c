<script lang="ts">
  import { t } from "../app/text.ts";
</script>

<span class="tag" style:background="var(--coral)">{t("page.progress.needsHelp")}</span>
