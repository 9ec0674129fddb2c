<!-- @component Practice for someone who is in no class, and so chooses their own level. -->
<script lang="ts">
  import { levelTitle, TOPIC_LEVELS, topicTitle, type Topic } from "@numberhall/rules";
  import { Query } from "../../app/requests.svelte.ts";
  import { router } from "../../app/router.svelte.ts";
  import { formatNumber, t } from "../../app/text.ts";
  import NameForm from "../../components/NameForm.svelte";
  import Choice from "../../ui/Choice.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Headline from "../../ui/Headline.svelte";
  import Page from "../../ui/Page.svelte";
  import { enterAsKnown } from "../home/entrances.ts";
  import { enterPractice } from "./practise.ts";
  import TopicButtons from "./TopicButtons.svelte";

  const levels = Array.from({ length: TOPIC_LEVELS }, (_, index) => index + 1);
  let level = $state(1);
  /** The topic that waits for a name. */
  let waiting = $state<Topic>();

  async function begin(topic: Topic): Promise<void> {
    if (!(await enterAsKnown((name) => enterPractice(name, { topic, level })))) waiting = topic;
  }

  // A pupil's class knows their levels, and counts what they do.
  const groups = new Query((client) => client.request("group:list", {}));
  $effect(() => {
    const own = groups.data?.groups.findLast(({ may }) => may.includes("track") && !may.includes("teach"));
    if (own) router.go(`g/${own.id}`, { replace: true });
  });
</script>

<Page title={t("page.practise.title")}>
  <Headline>{t("page.practise.title")}</Headline>
  <Choice
    label={t("page.topics.level")}
    options={levels.map((value) => ({ value, label: formatNumber(value) }))}
    value={level}
    onchange={(chosen) => (level = chosen)}
  />
  <TopicButtons onpick={begin} noteOf={(topic) => t(levelTitle({ topic, level }))} />
</Page>

{#if waiting}
  <Dialog title={t(topicTitle(waiting))} onclose={() => (waiting = undefined)}>
    <NameForm action={t("page.nav.play")} enter={(name) => enterPractice(name, { topic: waiting, level })} />
  </Dialog>
{/if}
