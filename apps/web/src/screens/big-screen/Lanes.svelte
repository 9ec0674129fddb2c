<!-- @component A round in lanes on the big screen. A player's own browser may be showing it, so it reads only the totals. -->
<script lang="ts">
  import type { GameName } from "@numberhall/rules";
  import { t } from "../../app/text.ts";
  import { cueOnRise } from "../../components/stage/cues.svelte.ts";
  import type { BigScreenProps } from "../../games/game.ts";
  import Clock from "../../ui/Clock.svelte";
  import Spotlight from "../../ui/Spotlight.svelte";
  import Finishers from "../room/lanes/Finishers.svelte";
  import Talk from "../room/lanes/Talk.svelte";

  let { room, round }: BigScreenProps<GameName> = $props();
  const { playing = 0, done = 0, answers } = $derived({ ...round.lanes });

  cueOnRise("lock", () => done);
</script>

<Spotlight flex={8}>
  <div class="vertical" data-shrinks>
    {#if room.phase === "results"}
      <h1 class="visually-hidden">{t("page.guess.outcome.over")}</h1>
      <Talk game={room.game} {answers} />
    {:else}
      <header class="row centred">
        <h1>{t("page.lanes.title")}</h1>
        {#if !round.lane}<Clock endsAt={round.endsAt} />{/if}
      </header>
      <Finishers {playing} {done} />
      <p class="muted">{t("page.lanes.lookDown")}</p>
    {/if}
  </div>
</Spotlight>

<style>
  div {
    flex: 1;
    justify-content: space-evenly;
    gap: 0.5em;
    font-size: min(1.35rem, 5vw);
  }
  header {
    font-size: 1.2em;
  }
  h1 {
    font-size: 1.15em;
  }
</style>
