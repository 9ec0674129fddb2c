<script lang="ts">
  import type { GuessRound, RoomOf } from "@numberhall/protocol";
  import BigScreenLink from "../../components/BigScreenLink.svelte";
  import { setRole } from "../../components/configure.ts";
  import Button from "../../ui/Button.svelte";
  import Clock from "../../ui/Clock.svelte";
  import Headline from "../../ui/Headline.svelte";
  import NumberLine from "./NumberLine.svelte";
  import { rangeText } from "./wording.ts";

  let { room, round }: { room: RoomOf<"guess">; round: GuessRound } = $props();
</script>

<section class="card stack centred">
  <Headline>{room.you.role === "player" ? "You play from the next round" : "You're watching"}</Headline>
  <p>{room.match.intro ?? `They are hunting a number from ${rangeText(round.min, round.max)}.`}</p>
  <div><Clock endsAt={round.endsAt} /></div>
  {#if round.bounds}<NumberLine {round} />{/if}
  {#if room.hostId === room.you.id}
    <BigScreenLink code={room.code} />
  {:else if room.you.role === "spectator"}
    <Button icon="play" onclick={() => setRole(room, "player")}>Join in</Button>
  {/if}
</section>

<style>
  div {
    font-size: 2.5rem;
  }
</style>
