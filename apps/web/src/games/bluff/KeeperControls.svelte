<!-- @component The keeper's private moves. Both answers look and sound alike, since a neighbour may be watching. -->
<script lang="ts">
  import type { BluffRound } from "@numberhall/protocol";
  import { MAX, MIN, truthAbout } from "@numberhall/rules/bluff";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import NumberPad from "../../components/NumberPad.svelte";
  import Button from "../../ui/Button.svelte";
  import { ignoreDoubleTap } from "../../ui/double-tap.ts";
  import Icon from "../../ui/Icon.svelte";

  let { code, round }: { code: string; round: BluffRound } = $props();
  const { number, stage, guesses, secret = 0, liesLeft } = $derived(round);
  const waiting = $derived(stage === "answering" ? guesses.at(-1) : undefined);
  const truth = $derived(waiting && truthAbout(waiting.value, secret));
  const act = $derived({ code, round: number });

  function answer(lie: boolean): unknown {
    const isOpen = waiting && (liesLeft || !lie);
    return isOpen && session.ask("round:act", { ...act, action: "answer", attempt: guesses.length, lie });
  }

  function hideAny(): unknown {
    const value = MIN + Math.floor(Math.random() * (MAX - MIN + 1));
    return session.ask("round:act", { ...act, action: "hide", value });
  }
</script>

{#if stage === "hiding"}
  <NumberPad
    send={(value) => session.client.request("round:act", { ...act, action: "hide", value })}
    words={{ field: t("page.bluff.keep.field"), action: t("page.bluff.keep.hide") }}
  />
  <Button icon="again" onclick={hideAny}>{t("page.bluff.keep.any")}</Button>
{:else}
  <p class="centred"><Icon name="lock" /> <b>{t("page.bluff.keep.secret", { secret })}</b></p>
  <!-- The buttons stay between guesses, so that the keyboard's focus does too. -->
  <div
    {@attach ignoreDoubleTap}
    {@attach (pair) => pair.querySelector("button")?.focus({ preventScroll: true })}
  >
    {#each [false, true] as lie (lie)}
      {const isOpen = $derived(waiting !== undefined && (liesLeft === 1 || !lie))}
      <Button tone={isOpen ? "sun" : "plain"} aria-disabled={!isOpen} onclick={() => answer(lie)}>
        <span>
          <b>{t("page.bluff.keep.choice", { lie, used: !liesLeft })}</b>
          <small>
            {isOpen ? t("page.bluff.feedback", { feedback: (truth === "low") !== lie ? "low" : "high" }) : ""}
          </small>
        </span>
      </Button>
    {/each}
  </div>
  <small class="centred muted">{t("page.bluff.keep.tip", { used: !liesLeft })}</small>
{/if}

<style>
  div {
    display: grid;
    grid-template: 7rem / 1fr 1fr;
    gap: 0.6rem;
  }
  span {
    display: grid;
    grid-template-rows: auto 1.5rem;
  }
  span b {
    font-size: 1.6rem;
  }
  p {
    font-size: 1.25rem;
  }
</style>
