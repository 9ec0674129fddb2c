<script lang="ts">
  import { LIMITS, type Replay } from "@numberhall/protocol";
  import { nameText } from "../../app/names.ts";
  import { dateText, t } from "../../app/text.ts";
  import { address } from "../../components/address.svelte.ts";
  import ReplayLoader from "../../components/replay/ReplayLoader.svelte";
  import { GAMES, partsOf } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import CopyButton from "../../ui/CopyButton.svelte";
  import Page from "../../ui/Page.svelte";
  import Problem from "../../ui/Problem.svelte";
  import LaneReplays from "./LaneReplays.svelte";

  let { id }: { id: string } = $props();
  const dayOf = (at: number): string => dateText(at, { dateStyle: "medium" });

  function lookUpIn(players: Replay["players"]): (id: string) => { id: string; name: string; bot: boolean } {
    return (id) => {
      const { name, nameMessage, bot } = players[id] ?? { name: t("page.players.stranger"), bot: false };
      return { id, name: nameMessage ? t(nameMessage) : nameText(name), bot };
    };
  }
</script>

<Page title={t("page.replay.title")} wide>
  <div class="stack narrow" style:--width="48rem">
    <ReplayLoader {id}>
      {#snippet children({ round, lanes, players, you, at, group })}
        {const playerOf = $derived(lookUpIn(players))}
        {const parts = $derived(partsOf(round.game, "review"))}
        <h1>{t("page.replay.heading", { game: t(GAMES[round.game].title) })}</h1>
        {#if lanes}<LaneReplays {lanes} {playerOf} />
        {:else if parts}<parts.Replay {round} {playerOf} youId={you} />{/if}
        <p class="centred muted">
          {group
            ? t("page.replay.inGroup", { played: dayOf(at) })
            : t("page.replay.dates", { played: dayOf(at), expires: dayOf(at + LIMITS.replayMs) })}
        </p>
        <div class="row centred">
          <CopyButton text={`${address.root}/replay/${id}`} done={t("page.replay.copied")} />
          <Button href={group ? `g/${group}` : "./"} icon="play">{t("page.nav.play")}</Button>
        </div>
      {/snippet}
      {#snippet missing(message)}
        <Problem title={message}>
          <Button href="./" tone="sun">{t("page.replay.playAnother")}</Button>
        </Problem>
      {/snippet}
    </ReplayLoader>
  </div>
</Page>
