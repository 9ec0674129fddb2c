<!-- @component One pupil's topics. A tap shows a teacher the answers, and lets the pupil practise. A child is given no verdict but praise. -->
<script lang="ts">
  import type { Group, PupilProgress } from "@numberhall/protocol";
  import { TOPICS, topicTitle, type Topic } from "@numberhall/rules";
  import { t } from "../../../app/text.ts";
  import TopicSign from "../../../components/TopicSign.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import { practise } from "../../practice/practise.ts";
  import Steps from "./Steps.svelte";
  import { cellOf } from "./topics.ts";
  import Verdict from "./Verdict.svelte";

  interface Props {
    group: Group;
    pupil: PupilProgress;
    onopen: (playerId: string, topic: Topic) => void;
  }

  let { group, pupil, onopen }: Props = $props();
  const teaches = $derived(group.you.may.includes("teach"));

  function choose(topic: Topic): void {
    if (teaches) onopen(pupil.playerId, topic);
    else void practise(group.you.name, { topic, group: group.id });
  }
</script>

{#if !teaches}<p class="muted">{t("page.practise.tap")}</p>{/if}
<ul class="bare stack tighter" aria-label={t("page.topics.title")}>
  {#each TOPICS as topic (topic)}
    {const { verdict, state, level, subject, misconception } = $derived(cellOf(pupil, topic))}
    <li>
      <button class="bare inset inline" type="button" onclick={() => choose(topic)}>
        <TopicSign {topic} />
        <span class="grow">
          <b class="block">{t(topicTitle(topic))}</b>
          {#if level && subject}
            <small class="muted block">{teaches ? t("page.topics.at", { level, subject }) : subject}</small>
          {/if}
          <small>{teaches ? (misconception ?? state) : t("page.practise.cheer", { verdict })}</small>
        </span>
        {#if teaches}
          <Verdict {verdict} {level} />
        {:else if level}
          <Steps {level} />
        {:else}
          <Icon name="play" />
        {/if}
      </button>
    </li>
  {/each}
</ul>

<style>
  button {
    flex-wrap: wrap;
    width: 100%;
    padding-block: 0.5rem;
    line-height: 1.15;
    text-align: start;
  }
</style>
