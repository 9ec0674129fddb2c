<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { nameText, shownName } from "../../app/names.ts";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import { isDeserted, strangersIn } from "../../components/players.ts";
  import { GAMES } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import { ignoreDoubleTap } from "../../ui/double-tap.ts";
  import Sentence from "../../ui/Sentence.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import NextRound from "../challenge/NextRound.svelte";
  import { findNewRival } from "./presence.svelte.ts";
  import { hasReport, hasReview, nextStart } from "./room.ts";
  import StartButton from "./StartButton.svelte";
  import Upcoming from "./Upcoming.svelte";

  let { room, open }: { room: Room; open: (dialog: "review" | "settings" | "report") => void } = $props();
  const { code, match, game } = $derived(room);
  const hosting = $derived(room.you.may.includes("configure"));

  // Strangers play again only if both want to, and either can look for someone else.
  const hasAsked = (id: string): boolean => room.match.againIds?.includes(id) ?? false;
  const rivals = $derived(strangersIn(room).filter(({ connected }) => connected));
  const awaited = $derived(rivals.filter(({ id }) => !hasAsked(id)).map(shownName));
  const keen = $derived(rivals.filter(({ id }) => hasAsked(id)).map(shownName));
  const news = $derived(keen.length > 0 ? t("page.rivals.keen", { count: keen.length, names: keen }) : null);
</script>

<div class="stack tight" {@attach ignoreDoubleTap}>
  {#if room.challenge}
    {#if !match.over}<NextRound {room} challenge={room.challenge} />{/if}
  {:else if isDeserted(room)}
    <p class="centred"><b>{t("page.rivals.gone")}</b></p>
    <Button tone="sun" size="large" icon="globe" onclick={() => findNewRival(room)}>
      {t("page.results.newRival")}
    </Button>
  {:else if strangersIn(room).length > 0}
    {#if hasAsked(room.you.id) && awaited.length > 0}
      <Waiting>
        {t("page.rivals.asked", { names: awaited })}
      </Waiting>
    {:else if room.you.role === "player"}
      <Button tone="sun" size="large" icon="again" onclick={() => session.ask("room:again", { code })}>
        {t("page.match.start", { next: "again" })}
      </Button>
      {#if news}<p class="centred pop"><b>{news}</b></p>{/if}
      <Spoken text={news} sound="tick" />
    {/if}
  {:else}
    {#if hosting}<StartButton {room} />{/if}
    <Upcoming {room}>
      <Sentence key="page.match.waiting" next={nextStart(room)}>
        {#snippet host()}<bdi translate="no">{nameText(room.hostName)}</bdi>{/snippet}
      </Sentence>
    </Upcoming>
  {/if}
  <div class="others row">
    {#if GAMES[game].load.review && hasReview(room)}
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
  .others {
    gap: 0.6rem 0.5rem;
  }
  .others > :global(*) {
    flex: auto;
  }
</style>
