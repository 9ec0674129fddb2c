<script lang="ts">
  import { GROUP_LIMITS, type Answer, type Group } from "@numberhall/protocol";
  import { DAY_MS, ROUND_SCORE } from "@numberhall/rules";
  import { session } from "../../app/session.svelte.ts";
  import { dateText, sentences, t } from "../../app/text.ts";
  import RankedList from "../../components/RankedList.svelte";
  import { DEFAULT_GAME } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import ConfirmButton from "../../ui/ConfirmButton.svelte";
  import Icon from "../../ui/Icon.svelte";
  import FormDialog from "./FormDialog.svelte";
  import { localDate, memberIn, startChallenge, whenText } from "./group.ts";
  import RoundsEditor from "./RoundsEditor.svelte";

  let { group }: { group: Group } = $props();
  let setting = $state(false);
  let draft = $state({ title: "", rounds: [] as string[], closes: "" });
  const { kind, you } = $derived(group);
  const teaches = $derived(you.may.includes("teach"));
  /** Where progress is tracked, a challenge is homework: no contest, and not for the owners. */
  const isHomework = $derived(you.may.includes("track"));
  const players = $derived(group.members.filter(({ owner }) => !isHomework || !owner).length);

  function beginDraft(): void {
    const day = dateText(Date.now(), { day: "numeric", month: "short" });
    // A date field takes a time on this device's clock.
    const inAWeek = localDate(Date.now() + 7 * DAY_MS)
      .toISOString()
      .slice(0, 10);
    draft = {
      title: t("page.challenges.usualTitle", { kind, day }),
      rounds: [...(DEFAULT_GAME.exercises?.[kind] ?? [])],
      closes: `${inAWeek}T${isHomework ? "08:00" : "20:00"}`,
    };
    setting = true;
  }

  function send(): Promise<Answer<"group:set-challenge">> {
    const { title, rounds, closes } = $state.snapshot(draft);
    const closesAt = new Date(closes).getTime();
    return session.client.request("group:set-challenge", { id: group.id, title, rounds, closesAt });
  }
</script>

<section class="card stack">
  <h2>{t("page.challenges.title", { kind })}</h2>
  {#each group.challenges as { id, title, closesAt, open, rounds, done, own, standings, setBy } (id)}
    {const isDone = $derived(own?.played === rounds.length)}
    <article class="stack tighter inset" aria-label={title}>
      <h3><bdi>{title}</bdi></h3>
      <p class="muted">
        {sentences(
          t("page.challenges.closes", { open, when: whenText(closesAt) }),
          t("page.challenges.done", { done, players }),
        )}
      </p>
      {#if own && (isDone || !open)}
        <p>
          <b>
            <Icon name="check" />
            {t("page.challenges.score", { score: own.score, most: rounds.length * ROUND_SCORE })}
          </b>
        </p>
      {:else if open && !teaches}
        <Button tone="grape" icon="play" onclick={() => startChallenge(group, id)}>
          {t("page.challenges.play", { played: own?.played ?? 0, rounds: rounds.length })}
        </Button>
      {/if}
      {#if standings.length > 0}
        <details open={open && !isHomework}>
          <summary>{t("page.challenges.scores")}</summary>
          <RankedList
            label={t("page.challenges.scores")}
            rows={standings.map((row) => ({ ...row, player: memberIn(group, row.playerId) }))}
            youId={you.playerId}
          >
            {#snippet detail({ score, played })}
              {t("page.challenges.row", {
                score,
                played,
                rounds: rounds.length,
                done: played === rounds.length,
              })}
            {/snippet}
          </RankedList>
        </details>
      {/if}
      {#if you.may.includes("manage") || setBy === you.playerId}
        <p>
          <ConfirmButton
            tone="quiet"
            size="small"
            aria-label={t("page.group.removeNamed", { name: title })}
            warning={t("page.challenges.removeWarning", { title })}
            sure={t("page.group.removeSure")}
            onconfirm={() => session.ask("group:remove-challenge", { id: group.id, challenge: id })}
          >
            {t("page.group.remove")}
          </ConfirmButton>
        </p>
      {/if}
    </article>
  {:else}
    <p class="muted">{t("page.challenges.none", { kind })}</p>
  {/each}
  {#if you.may.includes("organise")}
    <Button icon="plus" onclick={beginDraft}>{t("page.challenges.set", { kind })}</Button>
  {/if}
</section>

{#if setting}
  <FormDialog
    title={t("page.challenges.set", { kind })}
    action={t("page.challenges.confirm")}
    {send}
    onclose={() => (setting = false)}
  >
    <p class="muted">{t("page.challenges.about")}</p>
    <label>{t("page.rounds.title")} <input class="field" bind:value={draft.title} required /></label>
    <RoundsEditor bind:rounds={draft.rounds} way="alone" most={GROUP_LIMITS.challengeRounds} />
    <label>
      {t("page.challenges.closing")}
      <input class="field" type="datetime-local" bind:value={draft.closes} required />
    </label>
  </FormDialog>
{/if}
