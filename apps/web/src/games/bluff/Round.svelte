<script lang="ts">
  import { rangesLeft, truthAbout } from "@numberhall/rules/bluff";
  import { session } from "../../app/session.svelte.ts";
  import { sentences, t } from "../../app/text.ts";
  import NumberPad from "../../components/NumberPad.svelte";
  import { nameIn } from "../../components/players.ts";
  import Button from "../../ui/Button.svelte";
  import Clock from "../../ui/Clock.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import type { RoundProps } from "../game.ts";
  import PrimerCard from "../PrimerCard.svelte";
  import KeeperControls from "./KeeperControls.svelte";
  import Reveal from "./Reveal.svelte";
  import Table from "./Table.svelte";
  import { answerText, PRIMER, waitingText } from "./wording.ts";

  /** A tap this soon after a new answer was meant for the one before. */
  const NEW_ANSWER_MS = 400;

  let { room, round, next, aside }: RoundProps<"bluff"> = $props();
  const { role, stage, guesses, keeperId, call, callable, secret = 0 } = $derived(round);
  const hasTurn = $derived(round.turn === room.you.id);
  const keeps = $derived(role === "keeper" && stage !== "guessing");
  const pending = $derived(guesses.at(-1)?.value ?? 0);
  const heading = $derived.by(() => {
    if (hasTurn) return t("page.bluff.yourTurn");
    return keeps ? t("page.bluff.keep.task", { stage, value: pending }) : waitingText(room, round);
  });
  const answered = $derived(guesses.filter(({ feedback }) => feedback));
  const news = $derived.by(() => {
    const last = answered.at(-1);
    if (!last) return undefined;
    const said = answerText(last, answered.length, nameIn(room, last.playerId));
    return sentences(said, rangesLeft(answered).caught && t("page.bluff.spoken.caught"));
  });
  const called = $derived(call ? t("page.bluff.called", { value: guesses[call - 1]?.value ?? 0 }) : null);
  const callableSince = $derived(callable && performance.now());

  function callLie(): unknown {
    if (!callableSince || performance.now() - callableSince < NEW_ANSWER_MS) return;
    const { code } = room;
    return session.ask("round:act", { code, round: round.number, action: "call", attempt: callable });
  }
</script>

<div class="columns">
  {#if round.ending}
    <section class="card stack centred">
      <Reveal {room} {round} youId={room.you.id} />
      {@render next()}
    </section>
  {:else}
    <div class="stack tight">
      <header class="inline apart">
        <h1 class={["truncated", { mine: hasTurn || keeps }]}><bdi>{heading}</bdi></h1>
        <Clock endsAt={round.endsAt} />
      </header>
      <section class="layers card table">
        <div class={["stack", { covered: stage === "hiding" }]}><Table {room} {keeperId} {guesses} /></div>
        {#if stage === "hiding"}<PrimerCard primer={PRIMER} />{/if}
      </section>
      {#if round.keeperGone}<p class="centred">{t("page.bluff.keeperGone")}</p>{/if}
      {#if role === "keeper"}
        <KeeperControls code={room.code} {round} />
      {:else if role === "guesser"}
        <NumberPad
          send={(typed) => session.client.move(typed)}
          waiting={hasTurn ? undefined : t("page.bluff.wait", { next: round.nextId === room.you.id })}
        />
        <div class="liar" data-since={callableSince}>
          <Button tone={callable ? "coral" : "plain"} icon="mask" aria-disabled={!callable} onclick={callLie}>
            {called ?? t("page.bluff.liar")}
          </Button>
        </div>
      {:else}
        <p class="centred muted">{t("page.bluff.watching")}</p>
      {/if}
    </div>
    <Spoken text={news} sound={answered.at(-1)?.feedback === "low" ? "low" : "high"} />
    <Spoken text={heading} sound={hasTurn || keeps ? "turn" : undefined} />
    <Spoken
      text={keeps && stage === "answering"
        ? t("page.bluff.spoken.truth", { value: pending, truth: truthAbout(pending, secret) })
        : null}
    />
    <Spoken text={called} />
  {/if}
  <div class="stack">{@render aside()}</div>
</div>

<style>
  header {
    gap: 0.4rem;
    min-height: 2.1rem;
  }
  h1 {
    font-size: 1.2rem;
    line-height: 1.5;
  }
  .mine {
    padding: 0.2rem 0.6rem;
    border-radius: 0.7rem;
    background: var(--sun);
    color: var(--ink);
    line-height: 1.15;
    white-space: normal;
  }
  .table {
    --gap: 0.2rem;
    padding: 0.5rem 0.6rem;
  }
  .liar {
    display: grid;
    font-size: 1.2rem;
  }
</style>
