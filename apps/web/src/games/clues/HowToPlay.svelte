<script lang="ts">
  import { t } from "../../app/text.ts";
  import Lesson from "../../ui/Lesson.svelte";
</script>

<Lesson title={t("page.clues.talk")} tone="coral" picture="[? > 3] [? < 5]">
  {t("page.clues.lessons.talk")}
</Lesson>
<Lesson title={t("page.clues.lessons.agreeTitle")} tone="mint" picture="[4] [4] [4]">
  {t("page.clues.lessons.agree")}
</Lesson>
<p class="muted">{t("page.clues.keys")}</p>
