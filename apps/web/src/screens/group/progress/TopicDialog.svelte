<!-- @component What is behind one cell of the grid: the pupil's own answers in that topic. -->
<script lang="ts">
  import type { Group, PupilProgress } from "@numberhall/protocol";
  import { MISCONCEPTIONS, topicTitle, type Topic } from "@numberhall/rules";
  import { t } from "../../../app/text.ts";
  import Button from "../../../ui/Button.svelte";
  import Dialog from "../../../ui/Dialog.svelte";
  import ChallengeDialog from "../ChallengeDialog.svelte";
  import Evidence from "./Evidence.svelte";
  import PupilRounds from "./PupilRounds.svelte";
  import { cellOf } from "./topics.ts";
  import Verdict from "./Verdict.svelte";

  interface Props {
    group: Group;
    pupil: PupilProgress;
    topic: Topic;
    onclose: () => void;
  }

  let { group, pupil, topic, onclose }: Props = $props();
  const { verdict, state: stateText, level, subject, rounds, accuracy } = $derived(cellOf(pupil, topic));
  const { misconception, evidence = [] } = $derived(
    pupil.topics[topic] ?? { misconception: undefined, evidence: [] },
  );
  let isSetting = $state(false);
</script>

<Dialog title={t("page.progress.mark", { title: pupil.name, state: t(topicTitle(topic)) })} wide {onclose}>
  <div class="row">
    <span class="verdict"><Verdict {verdict} {level} /></span>
    <p class="words">
      {#if level && subject}<b class="block">{t("page.topics.at", { level, subject })}</b>{/if}
      {stateText}
      {#if accuracy !== undefined}· {t("page.topics.lately", { accuracy })}{/if}
    </p>
    <Button size="small" icon="plus" onclick={() => (isSetting = true)}>
      {t("page.challenges.set", { kind: "class" })}
    </Button>
  </div>
  {#if misconception}
    <section class="inset stack tighter">
      <h3>{t(MISCONCEPTIONS[misconception].title)}</h3>
      <p>{t(MISCONCEPTIONS[misconception].explanation)}</p>
      <small class="muted">{t("page.findings.key")}</small>
      <div class="evidence"><Evidence answers={evidence.slice(-4)} /></div>
    </section>
  {/if}
  {#if rounds > 0}<PupilRounds {group} {pupil} {topic} />{/if}
</Dialog>

{#if isSetting}
  <ChallengeDialog {group} {topic} playerIds={[pupil.playerId]} onclose={() => (isSetting = false)} />
{/if}

<style>
  .verdict {
    font-size: 1.4rem;
  }
  .evidence {
    max-width: 28rem;
  }
  .words {
    flex: 1 1 10rem;
  }
</style>
