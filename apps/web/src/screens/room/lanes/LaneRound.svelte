<!-- @component A round in lanes. A player gets their game as if they were alone, and anyone else how far the class is. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import type { GameName } from "@numberhall/rules";
  import { t } from "../../../app/text.ts";
  import BigScreenLink from "../../../components/BigScreenLink.svelte";
  import Cast from "../../../components/Cast.svelte";
  import { setRole } from "../../../components/configure.ts";
  import { playerIn } from "../../../components/players.ts";
  import type { RoundProps } from "../../../games/game.ts";
  import { partsOf } from "../../../games/registry.ts";
  import Avatar from "../../../ui/Avatar.svelte";
  import Button from "../../../ui/Button.svelte";
  import Headline from "../../../ui/Headline.svelte";
  import Spoken from "../../../ui/Spoken.svelte";
  import Waiting from "../../../ui/Waiting.svelte";
  import Finishers from "./Finishers.svelte";
  import Talk from "./Talk.svelte";

  /** The teacher is shown who is still playing once they are few enough to go and help. */
  const FEW = 8;

  let { room, round, bar, next: after, aside }: RoundProps<GameName> = $props();
  const { Round } = $derived(partsOf(room.game, "play"));
  const { playing = 0, done = 0, playingIds = [], answers } = $derived({ ...round.lanes });
  const isOver = $derived(room.phase === "results");
  const isDone = $derived(round.lane === "done");
  const alone = $derived({
    ...room,
    phase: isDone ? "results" : room.phase,
    players: [room.you],
    playerCount: 1,
  } as Room);
</script>

{#if round.lane === "playing" || isDone}
  <Round room={alone} {round} {bar} {aside}>
    {#snippet next()}
      {#if isDone && !isOver}
        <Waiting>{t("page.lanes.waiting", { count: playing })}</Waiting>
        <Spoken text={t("page.lanes.youAreDone")} />
      {/if}
      {@render after()}
    {/snippet}
  </Round>
{:else}
  <div class="stack narrow">
    {@render bar({})}
    <section class="card stack centred">
      {#if isOver}
        <Headline>{t("page.guess.outcome.over")}</Headline>
        {#if !room.discussion}<Talk game={room.game} {answers} />{/if}
      {:else}
        <Headline>{t("page.lanes.title")}</Headline>
        <div class="stack tight flags"><Finishers {playing} {done} /></div>
        {#if playing <= FEW && playingIds.length > 0}
          <h2>{t("page.lanes.stillPlaying")}</h2>
          <Cast label={t("page.lanes.stillPlaying")} players={playingIds.map((id) => playerIn(room, id))}>
            {#snippet face(player)}<Avatar {player} named />{/snippet}
          </Cast>
        {/if}
      {/if}
      {#if room.you.may.includes("read-results") && room.policy.followsRoster}
        <p class="muted">{t("page.lanes.seeReport", { over: isOver, button: t("page.coaching.open") })}</p>
      {/if}
      {@render after()}
      {#if !isOver && room.you.may.includes("configure")}
        <BigScreenLink code={room.code} />
      {:else if !isOver && room.you.role === "spectator"}
        <Button icon="play" onclick={() => setRole(room as Room, "player")}>
          {t("page.guess.watching.joinIn")}
        </Button>
      {:else if !isOver}
        <Waiting>{t("page.guess.watching.nextRound")}</Waiting>
      {/if}
    </section>
    {@render aside()}
  </div>
{/if}

<style>
  .flags {
    font-size: 0.75rem;
  }
</style>
