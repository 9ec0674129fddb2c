<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { nameText } from "../../app/names.ts";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import { isDeserted, isInCharge, strangersIn } from "../../components/players.ts";
  import { GAMES } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import { ignoreDoubleTap } from "../../ui/double-tap.ts";
  import Sentence from "../../ui/Sentence.svelte";
  import NextRound from "../challenge/NextRound.svelte";
  import { hasReport } from "../report/has-report.ts";
  import { findNewRival } from "./leave.ts";
  import { nextStart } from "./next-start.ts";
  import Rematch from "./Rematch.svelte";
  import StartButton from "./StartButton.svelte";
  import Upcoming from "./Upcoming.svelte";

  let { room, open }: { room: Room; open: (sheet: "review" | "settings" | "report") => void } = $props();
  const { code, match, game } = $derived(room);
  const hosting = $derived(isInCharge(room) && !room.challenge);
</script>

<div class="stack" {@attach ignoreDoubleTap}>
  {#if room.challenge}
    {#if !match.over}<NextRound {room} challenge={room.challenge} />{/if}
  {:else if strangersIn(room).length > 0 || isDeserted(room)}
    <Rematch {room} />
  {:else}
    {#if hosting}<StartButton {room} />{/if}
    <Upcoming {room}>
      <Sentence key="page.match.waiting" next={nextStart(room)}>
        {#snippet host()}<bdi translate="no">{nameText(room.hostName)}</bdi>{/snippet}
      </Sentence>
    </Upcoming>
  {/if}
  <div class="others">
    {#if GAMES[game].load.review}
      <Button size="small" icon="chart" onclick={() => open("review")}>{t("page.results.review")}</Button>
    {/if}
    {#if hasReport(room)}
      <Button size="small" icon="school" onclick={() => open("report")}>{t("page.coaching.open")}</Button>
    {/if}
    {#if room.public}
      {#if !isDeserted(room)}
        <Button size="small" icon="globe" onclick={() => findNewRival(room)}>
          {t("page.results.newRival")}
        </Button>
      {/if}
    {:else if hosting && match.over}
      <Button size="small" icon="sliders" onclick={() => session.ask("room:lobby", { code })}>
        {t("page.results.changeGame")}
      </Button>
    {:else if hosting}
      <Button size="small" icon="sliders" onclick={() => open("settings")}>{t("page.settings.title")}</Button>
    {/if}
  </div>
</div>

<style>
  .stack {
    --gap: 0.75rem;
  }
  .others {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem 0.5rem;
  }
  .others > :global(*) {
    flex: auto;
  }
</style>
