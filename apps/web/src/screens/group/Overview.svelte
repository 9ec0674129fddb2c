<!-- @component What is going on in a group, and what a member can do now. -->
<script lang="ts">
  import { GROUP_LIMITS, type Group } from "@numberhall/protocol";
  import { t } from "../../app/text.ts";
  import RankedList from "../../components/RankedList.svelte";
  import Button from "../../ui/Button.svelte";
  import Lazy from "../../ui/Lazy.svelte";
  import PlayerName from "../../ui/PlayerName.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import { practise } from "../practice/practise.ts";
  import TopicButtons from "../practice/TopicButtons.svelte";
  import Challenges from "./Challenges.svelte";
  import { memberIn, openRoom, roomsFor, runsLessons, titleOf, whenText, winnerNames } from "./group.ts";
  import GroupInvite from "./GroupInvite.svelte";
  import RoomButton from "./RoomButton.svelte";

  let { group }: { group: Group } = $props();
  const here = $derived(group.members.filter((member) => member.here));
  const teaches = $derived(group.you.may.includes("teach"));
  /** A lesson that is over must not stand between a pupil and their homework. */
  const rooms = $derived(roomsFor(group).filter(({ isOver }) => !isOver || runsLessons(group)));
  const isAlone = $derived(group.members.length === 1);
</script>

<div class="columns">
  <div class="stack">
    {#each rooms as room (room.code)}<RoomButton {group} {room} />{/each}
    <Spoken text={rooms[0] && t("page.group.roomOpen", { title: titleOf(rooms[0]) })} />
    {#if isAlone && teaches}
      <Button tone="sun" size="large" icon="plus" href="g/{group.id}/members/add">
        {t("page.roster.add")}
      </Button>
    {:else if isAlone}
      <GroupInvite {group} />
    {/if}
    {#if runsLessons(group)}
      <Lazy load={() => import("./class/Lessons.svelte")} props={{ group }} />
    {:else if group.you.may.includes("organise")}
      <Button
        tone={group.rooms.length > 0 || isAlone ? "plain" : "sun"}
        size="large"
        icon="party"
        onclick={() => openRoom(group)}
      >
        {t("page.group.openRoom")}
      </Button>
    {:else if rooms.length === 0}
      <p class="card centred">{t("page.group.noLesson")}</p>
    {/if}
    {#if !runsLessons(group)}<Challenges {group} />{/if}
    {#if !teaches && group.you.may.includes("track")}
      <!-- No level is shown here, since a neighbour sees this page while both wait for a lesson. -->
      <section class="card stack tight">
        <h2>{t("page.practise.title")}</h2>
        <p class="muted">{t("page.practise.about")}</p>
        <TopicButtons onpick={(topic) => practise(group.you.name, { topic, group: group.id })} />
      </section>
    {/if}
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
    {#if teaches}<Challenges {group} />{/if}
    {#if teaches || !runsLessons(group)}<section class="card stack tighter">
        <h2>{t("page.group.matches")}</h2>
        {#each group.matches as match (match.id)}
          {const title = $derived(titleOf({ ...match, game: match.rounds[0]?.game }))}
          {const winners = $derived(match.standings.filter(({ place, points }) => place === 1 && points > 0))}
          <details>
            <summary>
              <b><bdi>{title}</bdi></b>
              <small class="muted">{whenText(match.at)}</small>
              {#if match.standings.length > 0}<span>
                  {t("page.group.wonBy", {
                    count: match.winners ?? winners.length,
                    names: winnerNames(
                      group,
                      winners.map(({ playerId }) => playerId),
                      match.winners,
                    ),
                  })}
                </span>{/if}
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
                {#each match.resultOnly ? [] : match.rounds as { replayId }, index (replayId)}
                  <Button size="small" icon="play" href="replay/{replayId}">
                    {t("page.group.replay", { round: index + 1 })}
                  </Button>
                {:else}
                  <small class="muted">{t("page.progress.resultOnly")}</small>
                {/each}
              </p>
            </div>
          </details>
        {:else}
          <p class="muted">{t("page.group.noMatches")}</p>
        {/each}
        {#if group.matches.length === GROUP_LIMITS.listedMatches}
          <small class="muted">{t("page.group.earlierMatches")}</small>
        {/if}
      </section>{/if}
  </div>
</div>

<style>
  li {
    max-width: 100%;
  }
  summary span {
    display: block;
    font-weight: 400;
  }
</style>
