<script lang="ts">
  import { POINTS } from "@numberhall/rules/estimate";
  import { t } from "../../app/text.ts";
  import RuleCard from "../../ui/RuleCard.svelte";
</script>

<RuleCard
  title={t("page.estimate.lessons.place.title")}
  tone="mint"
  picture={t("page.estimate.lessons.place.picture")}
>
  {t("page.estimate.lessons.place.text", POINTS)}
</RuleCard>
<RuleCard
  title={t("page.estimate.lessons.kinds.title")}
  tone="grape"
  picture={t("page.estimate.lessons.kinds.picture")}
>
  {t("page.estimate.lessons.kinds.text")}
</RuleCard>
<RuleCard
  title={t("page.estimate.settings.bets")}
  tone="sun"
  picture={t("page.estimate.lessons.bets.picture", POINTS)}
>
  {t("page.estimate.lessons.bets.text", POINTS)}
</RuleCard>
