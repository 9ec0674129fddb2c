<!-- @component A button for each topic. -->
<script lang="ts">
  import { TOPICS, topicTitle, type Topic } from "@numberhall/rules";
  import { t } from "../../app/text.ts";
  import TopicSign from "../../components/TopicSign.svelte";
  import Button from "../../ui/Button.svelte";

  let { onpick, noteOf }: { onpick: (topic: Topic) => unknown; noteOf?: (topic: Topic) => string } = $props();
</script>

<ul class="bare" aria-label={t("page.topics.title")}>
  {#each TOPICS as topic (topic)}
    <li>
      <Button onclick={() => onpick(topic)}>
        <span class="stack">
          <span class="sign"><TopicSign {topic} /></span>
          {t(topicTitle(topic))}
          {#if noteOf}<small class="muted">{noteOf(topic)}</small>{/if}
        </span>
      </Button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.7rem 0.5rem;
  }
  li {
    display: grid;
    flex: 1 1 8rem;
    min-width: 0;
  }
  li > :global(.button) {
    padding: 0.6rem 0.3rem 0.5rem;
  }
  .stack {
    --gap: 0.2rem;
  }
  .sign {
    margin-bottom: 0.25rem;
    font-size: 1.35rem;
  }
  small {
    font-weight: 400;
  }
</style>
