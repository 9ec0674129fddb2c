<!-- @component Practice for someone who is in no class, and so chooses their own level. -->
<script lang="ts">
  import { levelTitle, TOPIC_LEVELS } from "@numberhall/rules";
  import { Query } from "../../app/requests.svelte.ts";
  import { router } from "../../app/router.svelte.ts";
  import { formatNumber, t } from "../../app/text.ts";
  import Choice from "../../ui/Choice.svelte";
  import Headline from "../../ui/Headline.svelte";
  import Page from "../../ui/Page.svelte";
  import { enterNow } from "../home/entrances.ts";
  import { enterPractice } from "./practise.ts";
  import TopicButtons from "./TopicButtons.svelte";

  const levels = Array.from({ length: TOPIC_LEVELS }, (_, index) => index + 1);
  let level = $state(1);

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
  <TopicButtons
    onpick={(topic) => enterNow((name) => enterPractice(name, { topic, level }))}
    noteOf={(topic) => t(levelTitle({ topic, level }))}
  />
</Page>
