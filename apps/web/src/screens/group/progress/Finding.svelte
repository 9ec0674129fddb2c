<!-- @component One finding, with its pupils, its evidence and the tap that sets their homework. -->
<script lang="ts">
  import type { Answer, Group, Progress } from "@numberhall/protocol";
  import { MISCONCEPTIONS, topicTitle, type Topic } from "@numberhall/rules";
  import { session } from "../../../app/session.svelte.ts";
  import { message, t, withoutMarks } from "../../../app/text.ts";
  import TopicSign from "../../../components/TopicSign.svelte";
  import Button from "../../../ui/Button.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import { whenText } from "../group.ts";
  import { todayText, usualClosing } from "../homework.ts";
  import Evidence from "./Evidence.svelte";
  import { actionFor, type ClassFinding } from "./findings.ts";

  interface Props {
    group: Group;
    progress: Progress;
    finding: ClassFinding;
    onopen: (playerId: string, topic: Topic) => void;
  }

  let { group, progress, finding, onopen }: Props = $props();
  const { kind, topic, pupils } = $derived(finding);
  const misconception = $derived(finding.misconception && MISCONCEPTIONS[finding.misconception]);
  const title = $derived(t(misconception?.title ?? message("page.findings.kind", { kind })));
  // An answer comes before the push, and the button must not be offered again in between.
  let challenges = $derived(group.challenges);
  const { set, wanted, mayUndo } = $derived(actionFor(finding, challenges, progress));
  const left = $derived(wanted.flatMap(({ playerIds }) => playerIds).length);
  let status = $state<HTMLElement>();

  /** Sends the requests in turn until one is refused. The button that was pressed then goes, so the focus moves on. */
  async function send(requests: (() => Promise<Answer<"group:set-challenge">>)[]): Promise<void> {
    let latest;
    for (const request of requests) {
      const answer = await request();
      if (!answer.ok) break;
      latest = answer.group.challenges;
    }
    if (latest) challenges = latest;
    status?.focus({ preventScroll: true });
  }

  function setHomework(): Promise<void> {
    const title = withoutMarks(
      t("page.findings.homework", { topic: t(topicTitle(topic)), day: todayText() }),
    );
    const shared = { id: group.id, title, closesAt: usualClosing(group) };
    return send(wanted.map((each) => () => session.ask("group:set-challenge", { ...shared, ...each })));
  }

  function undo(): Promise<void> {
    return send(
      set.map(
        ({ id }) =>
          () =>
            session.ask("group:remove-challenge", { id: group.id, challenge: id }),
      ),
    );
  }
</script>

<article
  class="card stack tighter"
  aria-label={t("page.progress.mark", { title: t(topicTitle(topic)), state: title })}
>
  <h3 class="inline">
    <TopicSign {topic} />
    <span><small class="muted block">{t(topicTitle(topic))}</small> {title}</span>
  </h3>
  <ul class="bare row">
    {#each pupils as { playerId, name } (playerId)}
      <li>
        <button class="bare" type="button" aria-haspopup="dialog" onclick={() => onopen(playerId, topic)}>
          <bdi translate="no">{name}</bdi>
        </button>
      </li>
    {/each}
  </ul>
  <p class="why">{misconception ? t(misconception.explanation) : t("page.findings.why", { kind })}</p>
  {#if misconception}
    <details>
      <summary>{t("page.findings.evidence")}</summary>
      <div class="stack evidence">
        <small class="muted">{t("page.findings.key")}</small>
        {#each pupils as { playerId, name, topics } (playerId)}
          <b><bdi translate="no">{name}</bdi></b>
          <Evidence answers={topics[topic]?.evidence?.slice(-3) ?? []} />
        {/each}
      </div>
    </details>
  {/if}
  <div class="stack" tabindex="-1" bind:this={status}>
    <div role="status">
      {#if set.length > 0}
        <p class="callout inline pop">
          <Icon name="check" />
          <span class="words">
            {t("page.findings.set", {
              count: pupils.length - left,
              when: whenText(Math.max(...set.map(({ closesAt }) => closesAt))),
            })}
          </span>
          {#if mayUndo}<Button size="small" icon="undo" onclick={undo}>{t("page.findings.undo")}</Button>{/if}
        </p>
      {/if}
    </div>
    {#if left > 0}
      <Button
        size="small"
        tone={kind === "mixup" || kind === "help" ? "sun" : "plain"}
        icon="plus"
        onclick={setHomework}
      >
        {t("page.findings.action", { count: left })}
      </Button>
    {/if}
  </div>
</article>

<style>
  article {
    padding: 0.85rem;
  }
  h3 small {
    font-size: 0.85rem;
    font-weight: 500;
  }
  ul {
    gap: 0.25rem;
  }
  li button {
    min-height: 1.75rem;
    padding-inline: 0.6rem;
    border-radius: 1rem;
    background: var(--sunken);
    font-size: 0.95rem;
    font-weight: 500;
  }
  .why,
  summary,
  .callout {
    font-size: 0.92rem;
  }
  .words {
    flex: 1 1 7rem;
  }
  .evidence {
    padding-bottom: 0.5rem;
  }
  summary {
    padding-block: 0.2rem;
    color: var(--link);
  }
  .callout {
    flex-wrap: wrap;
    padding: 0.35rem 0.5rem 0.5rem;
    background: var(--mint);
    line-height: 1.15;
  }
</style>
