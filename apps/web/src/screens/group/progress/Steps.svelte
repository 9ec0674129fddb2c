<!-- @component How far up a topic's levels someone is, as a staircase. -->
<script lang="ts">
  import { TOPIC_LEVELS } from "@numberhall/rules";
  import { t } from "../../../app/text.ts";

  let { level }: { level: number } = $props();
</script>

<span role="img" aria-label={t("page.topics.levelOf", { level, most: TOPIC_LEVELS })}>
  {#each { length: TOPIC_LEVELS }, index (index)}
    <i class={{ reached: index < level }} style:height="{40 + (60 * index) / (TOPIC_LEVELS - 1)}%"></i>
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: end;
    gap: 0.12em;
    height: 1.4em;
  }
  i {
    width: 0.55em;
    border: 0.08em solid var(--muted);
    border-radius: 0.15em;
  }
  /* A border is printed even where backgrounds are not. */
  .reached {
    border: 0.275em solid var(--link);
    background: var(--link);
  }
</style>
