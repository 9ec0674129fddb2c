<script lang="ts">
  import { FREE_GUESSES, POINTS } from "@numberhall/rules/bluff";
  import { t } from "../../app/text.ts";
  import RuleCard from "../../ui/RuleCard.svelte";
</script>

<RuleCard
  title={t("page.bluff.lessons.keep.title")}
  tone="grape"
  picture={t("page.bluff.lessons.keep.picture")}
>
  {t("page.bluff.lessons.keep.text")}
</RuleCard>
<RuleCard
  title={t("page.bluff.lessons.call.title")}
  tone="coral"
  picture={t("page.bluff.lessons.call.picture")}
>
  {t("page.bluff.lessons.call.text")}
</RuleCard>
<RuleCard
  title={t("page.bluff.lessons.points.title")}
  tone="sun"
  picture={t("page.bluff.lessons.points.picture", POINTS)}
>
  {t("page.bluff.lessons.points.text", { ...POINTS, free: FREE_GUESSES })}
</RuleCard>
