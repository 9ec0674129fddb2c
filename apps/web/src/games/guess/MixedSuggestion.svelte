<!-- @component Bisecting the same range soon becomes a typing test, so the host is offered twists. -->
<script lang="ts">
  import type { GuessRound, RoomOf } from "@numberhall/protocol";
  import { MIXED_ROUNDS } from "@numberhall/rules/guess";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import { setOptions } from "../../components/configure.ts";
  import { isInCharge } from "../../components/players.ts";
  import Button from "../../ui/Button.svelte";

  let { room, round }: { room: RoomOf<"guess">; round: GuessRound } = $props();

  async function start(): Promise<void> {
    const { code } = room;
    await setOptions({ mixed: true, rounds: MIXED_ROUNDS });
    await session.ask("round:start", { code });
  }
</script>

{#if isInCharge(room) && round.variant === "plain" && !room.challenge && !room.public && room.match.over && !room.options.mixed && round.number >= 2}
  <section class="card stack centred">
    <p><b>{t("page.guess.mixed.tooEasy")}</b> {t("page.guess.mixed.try")}</p>
    <Button tone="grape" onclick={start}>{t("page.guess.mixed.play")}</Button>
  </section>
{/if}
