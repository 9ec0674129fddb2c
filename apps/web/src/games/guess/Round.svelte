<script lang="ts">
  import { t } from "../../app/text.ts";
  import BigScreenLink from "../../components/BigScreenLink.svelte";
  import { setRole } from "../../components/configure.ts";
  import { ownGroup } from "../../components/membership.svelte.ts";
  import Button from "../../ui/Button.svelte";
  import Clock from "../../ui/Clock.svelte";
  import Headline from "../../ui/Headline.svelte";
  import Lazy from "../../ui/Lazy.svelte";
  import type { RoundProps } from "../game.ts";
  import NumberLine from "./boards/NumberLine.svelte";
  import Guessing from "./Guessing.svelte";
  import Outcome from "./Outcome.svelte";
  import Rivals from "./Rivals.svelte";
  import Standings from "./Standings.svelte";
  import { boardQueryOf } from "./standings.ts";
  import { goalText } from "./wording.ts";

  let { room, round, next, aside }: RoundProps<"guess"> = $props();
  const over = $derived(room.phase === "results");
  const racing = $derived(!over && room.you.inRound);
  const guessing = $derived(!over && round.standing?.status === "guessing");
  const alone = $derived(room.challenge ?? (racing && round.racing === 1 && room.match.rounds === 1));
  // A group's room shows that group's board, which its guests cannot see.
  const isGuest = $derived(room.group && !ownGroup(room));
  const board = $derived(round.listed && !room.match.kind && !isGuest && boardQueryOf(round));
</script>

<div class={["columns", { guessing, narrow: alone }]}>
  <div class="stack">
    {#if guessing}
      <Guessing {room} {round} />
    {:else if over || round.standing}
      <Outcome {room} {round} {over}>{@render next()}</Outcome>
      <Rivals {room} {round} />
    {:else}
      <section class="card stack centred">
        <Headline>
          {room.you.role === "player" ? t("page.guess.watching.nextRound") : t("page.guess.watching.title")}
        </Headline>
        <p>{room.match.introMessage ? t(room.match.introMessage) : goalText(round)}</p>
        <div class="clock"><Clock endsAt={round.endsAt} /></div>
        {#if round.bounds}<NumberLine {round} />{/if}
        {#if room.you.may.includes("configure")}
          <BigScreenLink code={room.code} />
        {:else if room.you.role === "spectator"}
          <Button icon="play" onclick={() => setRole(room, "player")}>
            {t("page.guess.watching.joinIn")}
          </Button>
        {/if}
      </section>
    {/if}
    {#if !racing}{@render aside()}{/if}
  </div>
  <div class="stack">
    {#if round.racing > 1 || !room.you.inRound}<Standings {room} {round} {over} />{/if}
    {#if racing}{@render aside()}{/if}
    {#if over && board}
      <Lazy
        load={() => import("./records/BoardPanel.svelte")}
        props={{ query: board, group: room.group?.id }}
      />
    {/if}
  </div>
</div>

<style>
  .clock {
    font-size: 2.5rem;
  }
  /* A phone on its side needs its whole width for the card and the pad. */
  @media (max-height: 30rem) and (min-width: 36rem) {
    .guessing {
      grid-template-columns: minmax(0, 1fr);
      width: 100%;
    }
  }
</style>
