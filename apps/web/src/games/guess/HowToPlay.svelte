<script lang="ts">
  import { VARIANTS } from "@numberhall/rules/guess";
  import { t } from "../../app/text.ts";
  import RuleCard from "../../ui/RuleCard.svelte";
  import Reel from "../../components/example/Reel.svelte";
  import { raceExample } from "./examples.ts";
  import { variantName } from "./variants.ts";
</script>

<RuleCard
  title={t("page.guess.lessons.guess.title")}
  tone="sky"
  picture={t("page.guess.lessons.guess.picture")}
>
  {t("page.guess.lessons.guess.text")}
</RuleCard>
<RuleCard
  title={t("page.guess.lessons.attempts.title")}
  tone="mint"
  picture={t("page.guess.lessons.attempts.picture")}
>
  {t("page.guess.lessons.attempts.text")}
</RuleCard>
<RuleCard
  title={t("page.guess.lessons.hints.title")}
  tone="grape"
  picture={t("page.guess.lessons.hints.picture")}
>
  {t("page.guess.lessons.hints.text")}
</RuleCard>
<RuleCard
  title={t("page.guess.lessons.points.title")}
  tone="sun"
  picture={t("page.guess.lessons.points.picture")}
>
  {t("page.guess.lessons.points.text")}
</RuleCard>
<RuleCard
  title={t("page.guess.lessons.accuracy.title")}
  tone="coral"
  picture={t("page.guess.lessons.accuracy.picture")}
>
  {t("page.guess.lessons.accuracy.text")}
</RuleCard>
{#each VARIANTS.filter((variant) => variant !== "plain") as variant (variant)}
  <h3>{t(variantName(variant))}</h3>
  <Reel storyboards={[raceExample({ variant })]} />
{/each}
