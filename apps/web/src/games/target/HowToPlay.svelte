<script lang="ts">
  import { t } from "../../app/text.ts";
  import RuleCard from "../../ui/RuleCard.svelte";
</script>

<RuleCard title={t("page.target.lessons.merge.title")} tone="pink" picture="[6] × [4] = [24]">
  {t("page.target.lessons.merge.text")}
</RuleCard>
<RuleCard title={t("page.target.lessons.score.title")} tone="mint" picture="[100] [95] [90]">
  {t("page.target.lessons.score.text")}
</RuleCard>
<p class="muted">{t("page.target.keys")}</p>
