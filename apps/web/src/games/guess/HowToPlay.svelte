<script lang="ts">
  import { t } from "../../app/text.ts";
  import Lesson from "../../ui/Lesson.svelte";
</script>

<Lesson
  title={t("page.guess.lessons.guess.title")}
  tone="sky"
  picture={t("page.guess.lessons.guess.picture")}
>
  {t("page.guess.lessons.guess.text")}
</Lesson>
<Lesson
  title={t("page.guess.lessons.attempts.title")}
  tone="mint"
  picture={t("page.guess.lessons.attempts.picture")}
>
  {t("page.guess.lessons.attempts.text")}
</Lesson>
<Lesson
  title={t("page.guess.lessons.hints.title")}
  tone="grape"
  picture={t("page.guess.lessons.hints.picture")}
>
  {t("page.guess.lessons.hints.text")}
</Lesson>
<Lesson
  title={t("page.guess.lessons.points.title")}
  tone="sun"
  picture={t("page.guess.lessons.points.picture")}
>
  {t("page.guess.lessons.points.text")}
</Lesson>
