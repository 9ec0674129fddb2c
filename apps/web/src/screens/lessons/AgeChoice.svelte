<!-- @component The age of a class's pupils, which the class remembers. -->
<script lang="ts">
  import { LESSON_LIMITS, type Group } from "@numberhall/protocol";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import Choice from "../../ui/Choice.svelte";

  const { youngest, oldest } = LESSON_LIMITS;
  const AGES = Array.from({ length: oldest - youngest + 1 }, (_, index) => youngest + index);

  let { group }: { group: Group } = $props();
</script>

<Choice
  label={t("page.lessons.age")}
  options={AGES.map((value) => ({ value, label: String(value) }))}
  value={group.age}
  onchange={(age) => session.ask("group:set-age", { id: group.id, age })}
/>
