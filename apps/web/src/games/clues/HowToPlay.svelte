<script lang="ts">
  import { t } from "../../app/text.ts";
  import RuleCard from "../../ui/RuleCard.svelte";
</script>

<RuleCard title={t("page.clues.talk")} tone="coral" picture="[? > 3] [? < 5]">
  {t("page.clues.lessons.talk")}
</RuleCard>
<RuleCard title={t("page.clues.lessons.agreeTitle")} tone="mint" picture="[4] [4] [4]">
  {t("page.clues.lessons.agree")}
</RuleCard>
<p class="muted">{t("page.clues.keys")}</p>
