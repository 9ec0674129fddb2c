<!-- @component Bisecting the same range soon becomes a typing test, so the host is offered twists. -->
<script lang="ts">
  import type { GuessRound, RoomOf } from "@numberhall/protocol";
  import { MIXED_ROUNDS } from "@numberhall/rules";
  import { session } from "../../app/session.svelte.ts";
  import { setOptions } from "../../components/configure.ts";
  import Button from "../../ui/Button.svelte";

  let { room, round }: { room: RoomOf<"guess">; round: GuessRound } = $props();

  async function start(): Promise<void> {
    const { code } = room;
    await setOptions({ mixed: true, rounds: MIXED_ROUNDS });
    await session.ask("round:start", { code });
  }
</script>

{#if room.hostId === room.you.id && room.match.over && !room.options.mixed && round.number >= 2}
  <section class="card stack centred">
    <p><b>Getting too easy?</b> Try five rounds, each with a new twist.</p>
    <Button tone="grape" onclick={start}>Play a Mixed match</Button>
  </section>
{/if}
