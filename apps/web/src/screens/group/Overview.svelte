<!-- @component What is going on in a group, and what a member can do now. -->
<script lang="ts">
  import { GROUP_LIMITS, type Answer, type Group } from "@numberhall/protocol";
  import { DAY_MS, ROUND_SCORE } from "@numberhall/rules";
  import { shownName } from "../../app/names.ts";
  import { session } from "../../app/session.svelte.ts";
  import { dateText, sentences, t } from "../../app/text.ts";
  import RankedList from "../../components/RankedList.svelte";
  import { DEFAULT_GAME } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import ConfirmButton from "../../ui/ConfirmButton.svelte";
  import Icon from "../../ui/Icon.svelte";
  import PlayerName from "../../ui/PlayerName.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import Lessons from "./class/Lessons.svelte";
  import FormDialog from "./FormDialog.svelte";
  import { localDate, memberIn, openRoom, roomsFor, startChallenge, titleOf, whenText } from "./group.ts";
  import GroupInvite from "./GroupInvite.svelte";
  import RoomButton from "./RoomButton.svelte";
  import RoundsEditor from "./RoundsEditor.svelte";

  let { group }: { group: Group } = $props();
  const here = $derived(group.members.filter((member) => member.here));
  const teaches = $derived(group.you.may.includes("teach"));
  const isAlone = $derived(group.members.length === 1);

  let setting = $state(false);
  let draft = $state({ title: "", rounds: [] as string[], closes: "" });
  const { kind, you } = $derived(group);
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

{#snippet challenges()}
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
{/snippet}

<div class="columns">
  <div class="stack">
    {#each roomsFor(group) as room (room.code)}<RoomButton {group} {room} />{/each}
    <Spoken text={group.rooms[0] && t("page.group.roomOpen", { title: titleOf(group.rooms[0]) })} />
    {#if isAlone && teaches}
      <Button tone="sun" size="large" icon="plus" href="g/{group.id}/members">{t("page.roster.add")}</Button>
    {:else if isAlone}
      <GroupInvite {group} />
    {/if}
    {#if teaches}
      <Lessons {group} />
    {:else if group.you.may.includes("organise")}
      <Button
        tone={group.rooms.length > 0 || isAlone ? "plain" : "sun"}
        size="large"
        icon="party"
        onclick={() => openRoom(group)}
      >
        {t("page.group.openRoom")}
      </Button>
    {:else if group.rooms.length === 0}
      <p class="card centred">{t("page.group.noLesson")}</p>
    {/if}
    {#if !teaches}{@render challenges()}{/if}
  </div>
  <div class="stack">
    <section class="card stack">
      <h2>{t("page.group.here", { count: here.length, of: group.members.length })}</h2>
      <ul class="bare row" aria-label={t("page.lobby.whoIsHere")}>
        {#each here as { playerId: id } (id)}
          <li class="pop"><PlayerName player={memberIn(group, id)} you={id === group.you.playerId} /></li>
        {/each}
      </ul>
    </section>
    {#if teaches}{@render challenges()}{/if}
    <section class="card stack tighter">
      <h2>{t("page.group.matches")}</h2>
      {#each group.matches as match (match.id)}
        {const title = $derived(titleOf({ ...match, game: match.rounds[0]?.game }))}
        {const winners = $derived(match.standings.filter(({ place, points }) => place === 1 && points > 0))}
        <details>
          <summary>
            <b>{title}</b>
            <small class="muted">{whenText(match.at)}</small>
            <span>
              {t("page.group.wonBy", {
                count: winners.length,
                names: winners.map(({ playerId }) => shownName(memberIn(group, playerId))),
              })}
            </span>
          </summary>
          <div class="stack">
            <RankedList
              label={title}
              rows={match.standings.map((row, index) => ({
                ...row,
                player: memberIn(group, row.playerId ?? String(index)),
              }))}
              youId={group.you.playerId}
            >
              {#snippet detail({ points })}{t("page.match.points", { points })}{/snippet}
            </RankedList>
            <p class="row">
              {#each match.rounds as { replayId }, index (replayId)}
                <Button size="small" icon="play" href="replay/{replayId}">
                  {t("page.group.replay", { round: index + 1 })}
                </Button>
              {/each}
            </p>
          </div>
        </details>
      {:else}
        <p class="muted">{t("page.group.noMatches")}</p>
      {/each}
    </section>
  </div>
</div>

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

<style>
  li {
    max-width: 100%;
  }
  summary span {
    display: block;
    font-weight: 400;
  }
</style>
