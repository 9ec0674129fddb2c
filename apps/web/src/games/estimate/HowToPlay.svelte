<script lang="ts">
  import { POINTS } from "@numberhall/rules/estimate";
  import { t } from "../../app/text.ts";
  import Lesson from "../../ui/Lesson.svelte";
  import Reel from "../../components/example/Reel.svelte";
  import { estimateExamples } from "./examples.ts";
</script>

<Reel storyboards={estimateExamples({ kinds: ["line", "dots", "friend", "scale"], bets: true })} />
<Lesson
  title={t("page.estimate.lessons.place.title")}
  tone="mint"
  picture={t("page.estimate.lessons.place.picture")}
>
  {t("page.estimate.lessons.place.text", POINTS)}
</Lesson>
<Lesson
  title={t("page.estimate.lessons.kinds.title")}
  tone="grape"
  picture={t("page.estimate.lessons.kinds.picture")}
>
  {t("page.estimate.lessons.kinds.text")}
</Lesson>
<Lesson
  title={t("page.estimate.settings.bets")}
  tone="sun"
  picture={t("page.estimate.lessons.bets.picture", POINTS)}
>
  {t("page.estimate.lessons.bets.text", POINTS)}
</Lesson>
