<!-- @component Sets a challenge, or changes the title and the closing of one that is set. -->
<script lang="ts">
  import { GROUP_LIMITS, type Answer, type Group, type GroupChallenge } from "@numberhall/protocol";
  import { homeworkFor, type Topic } from "@numberhall/rules";
  import { untrack } from "svelte";
  import { toast } from "../../app/notices.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import { localDate } from "../../components/local-date.ts";
  import Choice from "../../ui/Choice.svelte";
  import PupilTicks from "./class/PupilTicks.svelte";
  import FormDialog from "./FormDialog.svelte";
  import { whenText } from "./group.ts";
  import { lastTopic, todayText, usualClosing } from "./homework.ts";
  import RoundsEditor from "./RoundsEditor.svelte";

  const FRIENDS_ROUNDS = ["thousand", "lie", "digits"];

  interface Props {
    group: Group;
    challenge?: Pick<GroupChallenge, "id" | "title" | "closesAt" | "open">;
    /** What new homework begins with. */
    topic?: Topic;
    playerIds?: string[];
    onclose: () => void;
  }

  let { group, challenge, topic, playerIds, onclose }: Props = $props();
  const { id, kind, you } = $derived(group);
  const teaches = $derived(you.may.includes("teach"));
  const pupilIds = $derived(group.members.flatMap(({ owner, playerId }) => (owner ? [] : [playerId])));

  /** A date field takes a time on this device's clock. */
  function fieldValue(at: number): string {
    return localDate(at).toISOString().slice(0, 16);
  }

  const draft = $state(
    untrack(() => ({
      title: challenge?.title ?? t("page.challenges.usualTitle", { kind, day: todayText() }),
      rounds: teaches ? homeworkFor(topic ?? lastTopic(group)) : [...FRIENDS_ROUNDS],
      closes: fieldValue(challenge?.open ? challenge.closesAt : usualClosing(group)),
      who: playerIds ? "chosen" : "all",
      ticked: playerIds ?? [],
    })),
  );
  /** A pupil may leave while the dialog is open. */
  const chosenIds = $derived(pupilIds.filter((each) => draft.ticked.includes(each)));

  async function send(forget: boolean): Promise<Answer<"group:set-challenge">> {
    const { title, rounds, closes, who } = $state.snapshot(draft);
    const [{ client }, closesAt] = [session, new Date(closes).getTime()];
    if (challenge)
      return client.request("group:change-challenge", { id, challenge: challenge.id, title, closesAt });
    const playerIds = who === "chosen" ? chosenIds : undefined;
    const answer = await client.request("group:set-challenge", {
      id,
      title,
      rounds,
      closesAt,
      forget,
      playerIds,
    });
    // Homework for chosen pupils is folded away, so nothing else would show that it is set.
    if (answer.ok && playerIds)
      toast(t("page.findings.set", { count: playerIds.length, when: whenText(closesAt) }));
    return answer;
  }

  const heading = $derived.by(() => {
    if (!challenge) return t("page.challenges.set", { kind });
    return t(challenge.open ? "page.challenges.change" : "page.challenges.moreTime");
  });
</script>

<FormDialog
  title={heading}
  action={t(challenge ? "page.challenges.save" : "page.challenges.confirm")}
  ready={draft.who === "all" || chosenIds.length > 0}
  {send}
  {onclose}
>
  <p class="muted">{t(challenge ? "page.challenges.changeNote" : "page.challenges.about")}</p>
  <label>{t("page.rounds.title")} <input class="field" bind:value={draft.title} required /></label>
  {#if !challenge}
    <RoundsEditor bind:rounds={draft.rounds} way="alone" most={GROUP_LIMITS.challengeRounds} />
  {/if}
  {#if !challenge && teaches}
    <Choice
      label={t("page.challenges.who")}
      options={[
        { value: "all", label: t("page.coaching.back") },
        { value: "chosen", label: t("page.challenges.chosen") },
      ]}
      value={draft.who}
      onchange={(who) => (draft.who = who)}
    />
    {#if draft.who === "chosen"}
      <PupilTicks
        {group}
        ids={pupilIds}
        label={t("page.challenges.ticked", { count: chosenIds.length })}
        bind:ticked={draft.ticked}
      />
      <small class="muted">{t("page.challenges.unseen")}</small>
    {/if}
  {/if}
  <label>
    {t("page.challenges.closing")}
    <input class="field" type="datetime-local" bind:value={draft.closes} required />
  </label>
</FormDialog>
