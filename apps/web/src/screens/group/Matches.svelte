<script lang="ts">
  import type { Group, GroupMatch } from "@numberhall/protocol";
  import { shownName } from "../../app/names.ts";
  import { t } from "../../app/text.ts";
  import { lessonTitle } from "../../components/lesson-title.ts";
  import RankedList from "../../components/RankedList.svelte";
  import { PARTY } from "../../games/party.ts";
  import { GAMES } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import { playerIn, whenText } from "./names.ts";

  let { group }: { group: Group } = $props();

  function titleOf({ lesson, party, rounds: [first] }: GroupMatch): string {
    return lesson ? lessonTitle(lesson) : t(party || !first ? PARTY.title : GAMES[first.game].title);
  }
</script>

<section class="card stack">
  <h2>{t("page.group.matches")}</h2>
  {#each group.matches as match (match.id)}
    {const winners = $derived(match.standings.filter(({ place, points }) => place === 1 && points > 0))}
    <details>
      <summary>
        <b>{titleOf(match)}</b>
        <small class="muted">{whenText(match.at)}</small>
        <span>
          {t("page.group.wonBy", {
            count: winners.length,
            names: winners.map(({ playerId }) => shownName(playerIn(group, playerId))),
          })}
        </span>
      </summary>
      <div class="stack">
        <RankedList
          label={titleOf(match)}
          rows={match.standings.map((row, index) => ({
            ...row,
            player: playerIn(group, row.playerId ?? String(index)),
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

<style>
  section {
    --gap: 0.5rem;
  }
  summary span {
    display: block;
    font-weight: 400;
  }
</style>
