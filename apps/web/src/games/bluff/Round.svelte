<script lang="ts">
  import { MAX, MIN, rangesLeft, truthAbout } from "@numberhall/rules/bluff";
  import { session } from "../../app/session.svelte.ts";
  import { sentences, t } from "../../app/text.ts";
  import NumberPad from "../../components/NumberPad.svelte";
  import { nameIn } from "../../components/players.ts";
  import Button from "../../ui/Button.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import type { RoundProps } from "../game.ts";
  import Reel from "../../components/example/Reel.svelte";
  import { BLUFF_EXAMPLE } from "./example.ts";
  import BluffStage from "./BluffStage.svelte";
  import Table from "./Table.svelte";
  import { answerText, waitingText } from "./wording.ts";

  /** A tap this soon after a new answer was meant for the one before. */
  const NEW_ANSWER_MS = 400;

  let { room, round, bar, next, aside }: RoundProps<"bluff"> = $props();
  const { role, stage, guesses, keeperId, call, callable, secret = 0, liesLeft } = $derived(round);
  const act = $derived({ code: room.code, round: round.number });
  const hasTurn = $derived(round.turn === room.you.id);
  const keeps = $derived(role === "keeper" && stage !== "guessing");
  const pending = $derived(guesses.at(-1)?.value ?? 0);
  const truth = $derived(stage === "answering" ? truthAbout(pending, secret) : undefined);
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
    return session.ask("round:act", { ...act, action: "call", attempt: callable });
  }

  function answer(lie: boolean): unknown {
    const isOpen = truth && (liesLeft || !lie);
    return isOpen && session.ask("round:act", { ...act, action: "answer", attempt: guesses.length, lie });
  }

  function hideAny(): unknown {
    const value = MIN + Math.floor(Math.random() * (MAX - MIN + 1));
    return session.ask("round:act", { ...act, action: "hide", value });
  }
</script>

<!-- The keeper's private moves. Both answers look and sound alike, since a neighbour may be watching. -->
{#snippet keeperControls()}
  {#if stage === "hiding"}
    <NumberPad
      send={(value) => session.client.request("round:act", { ...act, action: "hide", value })}
      words={{ field: t("page.bluff.keep.field"), action: t("page.bluff.keep.hide") }}
    />
    <Button icon="again" onclick={hideAny}>{t("page.bluff.keep.any")}</Button>
  {:else}
    <p class="secret centred"><Icon name="lock" /> <b>{t("page.bluff.keep.secret", { secret })}</b></p>
    <!-- The buttons stay between guesses, so that the keyboard's focus does too. -->
    <div class="answers" {@attach (pair) => pair.querySelector("button")?.focus({ preventScroll: true })}>
      {#each [false, true] as lie (lie)}
        {const isOpen = $derived(truth !== undefined && (liesLeft === 1 || !lie))}
        <Button tone={isOpen ? "sun" : "plain"} aria-disabled={!isOpen} onclick={() => answer(lie)}>
          <span>
            <b>{t("page.bluff.keep.choice", { lie, used: !liesLeft })}</b>
            <small>
              {isOpen
                ? t("page.bluff.feedback", { feedback: (truth === "low") !== lie ? "low" : "high" })
                : ""}
            </small>
          </span>
        </Button>
      {/each}
    </div>
    <small class="centred muted">{t("page.bluff.keep.tip", { used: !liesLeft })}</small>
  {/if}
{/snippet}

{#snippet status()}<h1 class={{ mine: hasTurn || keeps }}>{heading}</h1>{/snippet}

<div class="columns">
  {#if round.ending}
    <div class="stack">
      <!-- A class is first asked to find the lie. -->
      {#if !room.discussion}<BluffStage {room} {round} />{/if}
      {@render next()}
    </div>
  {:else if role === "watcher" || role === "out"}
    <div class="stack tight">
      {@render bar({})}
      <BluffStage {room} {round} />
      <p class="centred muted">{t("page.bluff.watching")}</p>
    </div>
  {:else}
    <div class="stack tight">
      {@render bar({ status })}
      <section class="layers card table">
        <div class={["stack", { covered: stage === "hiding" }]}><Table {room} {keeperId} {guesses} /></div>
        {#if stage === "hiding"}<Reel storyboards={[BLUFF_EXAMPLE]} />{/if}
      </section>
      {#if round.keeperGone}<p class="centred">{t("page.bluff.keeperGone")}</p>{/if}
      {#if role === "keeper"}
        {@render keeperControls()}
      {:else}
        <NumberPad
          send={(typed) => session.client.move(typed)}
          waiting={hasTurn ? undefined : t("page.bluff.wait", { next: round.nextId === room.you.id })}
        />
        <div class="liar" data-since={callableSince}>
          <Button tone={callable ? "coral" : "plain"} icon="mask" aria-disabled={!callable} onclick={callLie}>
            {called && callable ? t("page.bluff.moveCall") : (called ?? t("page.bluff.liar"))}
          </Button>
        </div>
      {/if}
    </div>
  {/if}
  {#if !round.ending}
    <Spoken text={news} sound={answered.at(-1)?.feedback === "low" ? "low" : "high"} />
    <Spoken text={heading} sound={hasTurn || keeps ? "turn" : undefined} />
    <Spoken text={keeps && truth ? t("page.bluff.spoken.truth", { value: pending, truth }) : null} />
    <Spoken text={called} />
  {/if}
  <div class="stack">{@render aside()}</div>
</div>

<style>
  .mine {
    padding: 0.2rem min(0.6rem, 3vw);
    border-radius: 0.7rem;
    background: var(--sun);
    color: var(--ink);
  }
  .table {
    --gap: 0.2rem;
    padding: 0.5rem 0.6rem;
  }
  .liar {
    display: grid;
    font-size: 1.2rem;
  }
  .answers {
    display: grid;
    grid-template: minmax(min(7rem, 35vw), auto) / 1fr 1fr;
    gap: min(0.6rem, 3vw);
    font-size: min(1em, 8vw);
  }
  span {
    display: grid;
    grid-template-rows: auto minmax(1.5rem, auto);
  }
  span b {
    font-size: min(1.6rem, 8vw);
  }
  .secret {
    font-size: 1.25rem;
  }
</style>
