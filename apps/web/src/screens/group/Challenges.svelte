<!-- @component A group's challenges, which a class calls homework. -->
<script lang="ts">
  import type { Group, GroupChallenge } from "@numberhall/protocol";
  import { ROUND_SCORE } from "@numberhall/rules";
  import { shownName } from "../../app/names.ts";
  import { session } from "../../app/session.svelte.ts";
  import { sentences, t } from "../../app/text.ts";
  import RankedList from "../../components/RankedList.svelte";
  import Button from "../../ui/Button.svelte";
  import ConfirmButton from "../../ui/ConfirmButton.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Lazy from "../../ui/Lazy.svelte";
  import { memberIn, startChallenge, whenText } from "./group.ts";

  let { group }: { group: Group } = $props();
  const { kind, you } = $derived(group);
  const teaches = $derived(you.may.includes("teach"));
  /** Where progress is tracked, a challenge is homework: no contest, and not for the owners. */
  const isHomework = $derived(you.may.includes("track"));
  const players = $derived(group.members.filter(({ owner }) => !isHomework || !owner).length);
  /** A pupil's homework looks the same whoever else has it. */
  const isCounted = $derived(teaches || !isHomework);
  /** A teacher's page is often on the projector, so these names stay folded away. */
  const chosen = $derived(group.challenges.filter(({ playerIds }) => playerIds));
  /** A pupil's closed homework would push their practice off the screen. */
  const earlier = $derived(
    isCounted ? [] : group.challenges.filter(({ open, own }) => !open && !own?.midRound),
  );
  const current = $derived(
    group.challenges.filter((each) => !chosen.includes(each) && !earlier.includes(each)),
  );
  let edited = $state.raw<{ challenge?: GroupChallenge }>();
</script>

{#snippet item(challenge: GroupChallenge)}
  {const { id, title, closesAt, open, rounds, done, begun, own, standings, setBy, playerIds } =
    $derived(challenge)}
  <article class="stack tighter inset" aria-label={title}>
    <h3><bdi>{title}</bdi></h3>
    {#if playerIds}<p>
        {t("page.challenges.for", { names: playerIds.map((each) => shownName(memberIn(group, each))) })}
      </p>{/if}
    <p class="muted">
      {sentences(
        t("page.challenges.closes", { open, when: whenText(closesAt) }),
        isCounted && t("page.challenges.done", { done, players: playerIds?.length ?? players }),
        isCounted && begun > 0 && t("page.challenges.begun", { begun }),
      )}
    </p>
    {#if own?.midRound}
      <Button tone="grape" icon="play" onclick={() => startChallenge(group, id)}>
        {t("page.challenges.finish")}
      </Button>
    {:else if own && own.played > 0 && (own.played === rounds.length || !open)}
      <p>
        <b>
          {#if own.status === "done"}<Icon name="check" />{/if}
          {t("page.challenges.score", { score: own.score, most: rounds.length * ROUND_SCORE })}
        </b>
        {#if own.status !== "done"}
          <small class="muted block">
            {t("page.progress.finishedOf", { finished: own.finished, rounds: rounds.length })}
          </small>
        {/if}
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
      <p class="row">
        <Button size="small" icon="clock" onclick={() => (edited = { challenge })}>
          {t(open ? "page.challenges.change" : "page.challenges.moreTime")}
        </Button>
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
{/snippet}

{#snippet folded(summary: string, challenges: GroupChallenge[])}
  {#if challenges.length > 0}
    <details>
      <summary>{summary}</summary>
      <div class="stack">
        {#each challenges as challenge (challenge.id)}{@render item(challenge)}{/each}
      </div>
    </details>
  {/if}
{/snippet}

<section class="card stack">
  <h2>{t("page.challenges.title", { kind })}</h2>
  {#each current as challenge (challenge.id)}{@render item(challenge)}{/each}
  {#if current.length + chosen.length === 0}<p class="muted">{t("page.challenges.none", { kind })}</p>{/if}
  {@render folded(t("page.challenges.forChosen", { count: chosen.length }), chosen)}
  {@render folded(t("page.challenges.earlier"), earlier)}
  {#if you.may.includes("organise")}
    <Button icon="plus" onclick={() => (edited = {})}>{t("page.challenges.set", { kind })}</Button>
  {/if}
</section>

{#if edited}<Lazy
    load={() => import("./ChallengeDialog.svelte")}
    props={{ group, ...edited, onclose: () => (edited = undefined) }}
  />{/if}
