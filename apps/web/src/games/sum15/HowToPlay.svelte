<script lang="ts">
  import { t } from "../../app/text.ts";
  import RuleCard from "../../ui/RuleCard.svelte";
</script>

<RuleCard
  title={t("page.sum15.lessons.turns.title")}
  tone="sun"
  picture={t("page.sum15.lessons.turns.picture")}
>
  {t("page.sum15.lessons.turns.text")}
</RuleCard>
<RuleCard
  title={t("page.sum15.lessons.three.title")}
  tone="mint"
  picture={t("page.sum15.lessons.three.picture")}
>
  {t("page.sum15.lessons.three.text")}
</RuleCard>
<RuleCard
  title={t("page.sum15.lessons.two.title")}
  tone="coral"
  picture={t("page.sum15.lessons.two.picture")}
>
  {t("page.sum15.lessons.two.text")}
</RuleCard>
<RuleCard
  title={t("page.sum15.lessons.block.title")}
  tone="pink"
  picture={t("page.sum15.lessons.block.picture")}
>
  {t("page.sum15.lessons.block.text")}
</RuleCard>
<RuleCard title={t("page.sum15.settings.dealt")} tone="grape" picture={t("page.sum15.lessons.dealt.picture")}>
  {t("page.sum15.lessons.dealt.text")}
</RuleCard>
