<!-- @component For whoever runs a lesson: its aim, and which part this is. In a trial it has the ways on and out. -->
<script lang="ts">
  import type { LessonNotes, Room } from "@numberhall/protocol";
  import { router } from "../../../app/router.svelte.ts";
  import { session } from "../../../app/session.svelte.ts";
  import { t } from "../../../app/text.ts";
  import { setOptions } from "../../../components/configure.ts";
  import Button from "../../../ui/Button.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import Switch from "../../../ui/Switch.svelte";
  import SkipButton from "../SkipButton.svelte";
  import { discuss, noteText, questionsOf } from "./discussion.ts";

  let { room, notes }: { room: Room; notes: LessonNotes } = $props();
  const { code, phase, match, round } = $derived(room);
  const isRunning = $derived(phase === "countdown" || phase === "playing");
  const aim = $derived(noteText(notes.aim));
  const coming = $derived(
    questionsOf(room).filter(({ after }) => phase === "lobby" || (isRunning && after === match.round)),
  );
  /** A teacher who is playing needs the screen for that. */
  const isBrief = $derived(room.you.inRound && phase !== "lobby");
  const hasPracticeLeft = $derived(notes.parts.slice(match.round).includes("practice"));

  async function skipRound(): Promise<void> {
    const isLast = match.round === match.rounds;
    const ended = await session.ask("round:end", { code, round: round?.number ?? 0 });
    if (ended.ok && !isLast) await session.ask("round:start", { code });
  }

  async function leave(groupId: string): Promise<void> {
    const leaving = session.ask("room:leave", { code });
    session.device.change({ room: undefined });
    router.go(`g/${groupId}/lessons`);
    await leaving;
  }
</script>

<section class={["stack tighter", isBrief ? "brief" : "card"]} aria-label={t("page.lessons.guide")}>
  {#if aim && !isBrief}<p><b>{t("page.lessons.aimIs", { aim })}</b></p>{/if}
  <div class="row apart">
    <ol class="bare row">
      {#each notes.parts as part, index (index)}
        {const isNow = $derived(index + 1 === match.round)}
        <li aria-current={isNow ? "step" : undefined}>
          {#if index + 1 < match.round}<Icon name="check" />{:else}{index + 1}{/if}
          <span class={{ "visually-hidden": !isNow && phase !== "lobby" }}>
            {t("page.lessons.part", { part: part.replace("-", "") })}
          </span>
        </li>
      {/each}
    </ol>
    {#if notes.trialFor}
      {const groupId = $derived(notes.trialFor)}
      <span class="row">
        {#if isRunning}<Button size="small" icon="right" onclick={skipRound}>
            {t("page.lessons.trial.skip")}
          </Button>{/if}
        <Button
          size="small"
          tone={match.over && !room.discussion ? "sun" : "quiet"}
          onclick={() => leave(groupId)}
        >
          {t("page.lessons.trial.leave")}
        </Button>
      </span>
    {:else}
      <SkipButton {room} size="small" />
    {/if}
    {#if phase === "results" && !room.discussion}
      <Button size="small" icon="talk" onclick={() => discuss(room, {})}>
        {t("page.lessons.talk.title")}
      </Button>
    {/if}
  </div>
  {#if hasPracticeLeft && !isRunning && !match.over && room.policy.followsRoster && !notes.trialFor}
    <Switch
      label={t("page.lanes.practice")}
      note={phase === "lobby" ? t("page.lanes.practiceNote") : undefined}
      checked={room.options.ownLevels ?? false}
      onchange={(ownLevels) => setOptions({ ownLevels })}
    />
  {/if}
  {#if notes.trialFor && !isRunning}<small class="muted">{t("page.lessons.trial.note")}</small>{/if}
  {#each isBrief ? [] : coming as { index, text, after } (index)}
    <p><small class="block muted">{t("page.lessons.askAfter", { round: after })}</small><bdi>{text}</bdi></p>
  {/each}
</section>

<style>
  ol {
    gap: 0.25rem;
  }
  li {
    min-width: 1.7em;
    padding: 0.1em 0.5em;
    border: 0.125rem solid transparent;
    border-radius: 1em;
    background: var(--faint);
    font-size: 0.9em;
    font-weight: 500;
    text-align: center;
  }
  li[aria-current] {
    border-color: var(--edge);
    background: var(--sun);
    color: var(--ink);
  }
  .brief .row {
    row-gap: 0.25rem;
  }
</style>
