<script lang="ts">
  import type { GuessRound, RoomOf } from "@numberhall/protocol";
  import { t } from "../../app/text.ts";
  import BigScreenLink from "../../components/BigScreenLink.svelte";
  import { setRole } from "../../components/configure.ts";
  import { isInCharge } from "../../components/players.ts";
  import Button from "../../ui/Button.svelte";
  import Clock from "../../ui/Clock.svelte";
  import Headline from "../../ui/Headline.svelte";
  import NumberLine from "./boards/NumberLine.svelte";
  import { huntText } from "./wording.ts";

  let { room, round }: { room: RoomOf<"guess">; round: GuessRound } = $props();
</script>

<section class="card stack centred">
  <Headline>
    {room.you.role === "player" ? t("page.guess.watching.nextRound") : t("page.guess.watching.title")}
  </Headline>
  <p>
    {room.match.introMessage ? t(room.match.introMessage) : huntText(round)}
  </p>
  <div><Clock endsAt={round.endsAt} /></div>
  {#if round.bounds}<NumberLine {round} />{/if}
  {#if isInCharge(room)}
    <BigScreenLink code={room.code} />
  {:else if room.you.role === "spectator"}
    <Button icon="play" onclick={() => setRole(room, "player")}>{t("page.guess.watching.joinIn")}</Button>
  {/if}
</section>

<style>
  div {
    font-size: 2.5rem;
  }
</style>
