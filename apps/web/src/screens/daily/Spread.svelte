<!-- @component The day's scores as bars, with the viewer's among them. -->
<script lang="ts">
  import type { ChallengeStatus } from "@numberhall/protocol";
  import { bandOf } from "@numberhall/rules";
  import { t } from "../../app/text.ts";
  import Bars from "../../ui/Bars.svelte";

  const LABEL_EVERY = 100;

  let { status }: { status: ChallengeStatus } = $props();
  const { spread, score, place, players, beaten, unranked, day, today } = $derived(status);
  const others = $derived(players - Number(place !== undefined));
</script>

<section class="card stack tight centred">
  <h2>{t("page.daily.everyone")}</h2>
  {#if others === 0}
    <p>{t("page.daily.first")}</p>
  {:else}
    <Bars
      label={t("page.daily.spread", {
        bars: spread.filter((band) => band.players > 0).map((band) => t("page.daily.band", band)),
      })}
      bars={spread.map(({ from, players: count }, band) => ({
        name: from % LABEL_EVERY === 0 ? String(from) : "",
        // A pupil is on no public board, and still sees where they would stand.
        ...(band === bandOf(score)
          ? { count: count + Number(!place), tone: "sun", flag: t("page.players.self") }
          : { count, tone: "grape" }),
      }))}
    />
    {#if beaten > 0}<p><b>{t("page.daily.beaten", { beaten, others })}</b></p>{/if}
  {/if}
  {#if unranked}<p>{t(unranked)}</p>{/if}
  {#if place}
    <!-- The board is always today's. -->
    <p class="muted">
      {t("page.daily.place", { place, players })}
      {#if day === today}· <a href="leaderboard?board=daily&page=me">{t("page.daily.board")}</a>{/if}
    </p>
  {/if}
</section>

<style>
  section {
    --spread-height: 6.5rem;
  }
</style>
