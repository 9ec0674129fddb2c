<script lang="ts">
  import type { Group } from "@numberhall/protocol";
  import { shownName } from "../../app/names.ts";
  import { t } from "../../app/text.ts";
  import RankedList from "../../components/RankedList.svelte";
  import Button from "../../ui/Button.svelte";
  import { memberIn, titleOf, whenText } from "./group.ts";

  let { group }: { group: Group } = $props();
</script>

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

<style>
  summary span {
    display: block;
    font-weight: 400;
  }
</style>
