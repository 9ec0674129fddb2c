<script lang="ts">
  import type { Group } from "@numberhall/protocol";
  import { shownName } from "../../app/names.ts";
  import { session } from "../../app/session.svelte.ts";
  import { dateText, formatNumber, t } from "../../app/text.ts";
  import RankedList from "../../components/RankedList.svelte";
  import ConfirmButton from "../../ui/ConfirmButton.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { memberIn } from "./group.ts";
  import Rivals from "./Rivals.svelte";

  let { group }: { group: Group } = $props();
  const { id, season, you } = $derived(group);
  const dayOf = (at: number): string => dateText(at, { dateStyle: "medium" });
</script>

<div class="columns">
  <section class="card stack">
    <h2>
      {t("page.season.title", { number: season.number })}
      <small class="muted">{t("page.season.since", { day: dayOf(season.since) })}</small>
    </h2>
    {#if season.rows.length > 0}
      <RankedList
        label={t("page.season.title", { number: season.number })}
        rows={season.rows.map((row) => ({ ...row, player: memberIn(group, row.playerId) }))}
        youId={you.playerId}
      >
        {#snippet detail({ points, played, won })}
          <small class="muted">{t("page.season.won", { won, played })}</small> <b>{formatNumber(points)}</b>
        {/snippet}
      </RankedList>
    {:else}
      <p>{t("page.season.empty")}</p>
    {/if}
    <p class="muted">{t("page.season.points")}</p>
    {#if you.may.includes("manage") && season.rows.length > 0}
      <ConfirmButton
        icon="flag"
        warning={t("page.season.closeWarning")}
        sure={t("page.season.closeSure")}
        onconfirm={() => session.ask("group:close-season", { id })}
      >
        {t("page.season.close")}
      </ConfirmButton>
    {/if}
    {#each group.seasons as { number, closedAt, winners } (number)}
      <p>
        <Icon name="trophy" />
        {t("page.season.past", {
          number,
          day: dayOf(closedAt),
          count: winners.length,
          names: winners.map((each) => shownName(memberIn(group, each))),
        })}
      </p>
    {/each}
  </section>
  {#if you.may.includes("organise")}<Rivals {group} />{/if}
</div>
