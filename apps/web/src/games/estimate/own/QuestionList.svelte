<!-- @component Questions with their answers, which stay hidden until they are asked for. -->
<script lang="ts">
  import { t } from "../../../app/text.ts";
  import Switch from "../../../ui/Switch.svelte";
  import { questionsIn } from "./link.ts";
  import QuestionLine from "./QuestionLine.svelte";

  let { questions }: { questions: readonly unknown[] } = $props();
  let isShown = $state(false);
</script>

<Switch label={t("page.sets.show")} checked={isShown} onchange={(on) => (isShown = on)} />
{#if isShown}
  <ol class="bare stack tighter">
    {#each questionsIn(questions) ?? [] as { text, answer, unit = "", min, max }, index (index)}
      <li class="inset">
        <QuestionLine number={index + 1} {text} answer={{ value: answer, unit }} line={{ min, max }} />
      </li>
    {/each}
  </ol>
{/if}
