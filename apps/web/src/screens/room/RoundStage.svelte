<!-- @component A round from its first move to its results: the game's own part, and what every game shares. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { PARTY_ROUNDS } from "@numberhall/rules";
  import type { ComponentProps } from "svelte";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import FairnessCheck from "../../components/fairness/FairnessCheck.svelte";
  import { setOptions } from "../../components/configure.ts";
  import ExportButtons from "../../components/ExportButtons.svelte";
  import { seesEveryone } from "../../components/players.ts";
  import ReactionBar from "../../components/ReactionBar.svelte";
  import { reveal } from "../../components/reveal.svelte.ts";
  import { PARTY } from "../../games/party.ts";
  import { loadParts, partsOf } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import Lazy from "../../ui/Lazy.svelte";
  import Loading from "../../ui/Loading.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import NextStep from "./NextStep.svelte";
  import Podium from "./Podium.svelte";
  import { hasReview } from "./room.ts";
  import Scoreboard from "./Scoreboard.svelte";

  interface Props extends ComponentProps<typeof NextStep> {
    round: NonNullable<Room["round"]>;
  }

  let { room, round, open }: Props = $props();
  const { Round } = $derived(partsOf(room.game, "play"));
  const over = $derived(room.phase === "results" && !reveal.isOn);
  // The same round again soon palls, so the host is offered a Party match.
  const suggestsParty = $derived(
    over &&
      room.match.over &&
      round.number >= 2 &&
      !room.options.party &&
      !room.public &&
      !room.challenge &&
      !room.lesson,
  );
  const isMatch = $derived(room.match.rounds > 1 && !room.challenge);
  const hasScores = $derived(seesEveryone(room) || room.match.standings.length > 0);
  const finale = $derived(over && isMatch && room.match.over);
  const remark = $derived(room.you.remark ? t(room.you.remark) : null);

  async function startParty(): Promise<void> {
    const { code } = room;
    await setOptions({ party: true, practice: false, rounds: PARTY_ROUNDS });
    await session.ask("round:start", { code });
  }
</script>

{#if room.challenge && room.match.over}
  <Lazy
    load={() => import("../challenge/ChallengeResult.svelte")}
    props={{ room, challenge: room.challenge }}
  />
{:else if finale}
  <Podium {room}>
    <NextStep {room} {open} />
  </Podium>
{/if}

<Round {room} {round}>
  {#snippet next()}
    {#if remark}<p class="centred pop"><b>{remark}</b></p>{/if}
    <Spoken text={remark} />
    {#if over && !finale}<NextStep {room} {open} />{/if}
  {/snippet}
  {#snippet aside()}
    {#if isMatch && hasScores && !reveal.isOn}<Scoreboard {room} />{/if}
    <ReactionBar {room} />
    {#if suggestsParty && room.you.may.includes("configure")}
      <section class="card stack centred">
        <p>{t("page.party.pitch")}</p>
        <Button tone={PARTY.tone} icon={PARTY.icon} onclick={startParty}>{t("page.party.play")}</Button>
      </section>
    {/if}
  {/snippet}
</Round>

{#if over}
  <Loading load={() => loadParts("review")}>
    {const parts = $derived(partsOf(room.game, "review"))}
    <section class="stack extras" aria-label={t("page.results.about")}>
      <FairnessCheck fairness={parts?.checkFairness?.(room) ?? null} />
      <div class="row centred">
        {#if parts && round.replayId && hasReview(room)}
          <Button size="small" icon="play" href="replay/{round.replayId}">
            {t("page.results.watchReplay")}
          </Button>
        {/if}
        {#if !finale && !room.challenge && room.you.may.includes("read-results")}<ExportButtons
            code={room.code}
          />{/if}
      </div>
    </section>
  </Loading>
{/if}

<style>
  .extras {
    --gap: 0.75rem;
    max-width: 40rem;
    margin: 0.5rem auto 0;
    font-size: 0.95rem;
  }
</style>
