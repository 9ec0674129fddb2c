<!-- @component The page's own number pad, which never covers the round or goes away. A keyboard works too. -->
<script lang="ts">
  import type { Refusal } from "@numberhall/rules";
  import type { Snippet } from "svelte";
  import { cue } from "../app/cues.ts";
  import { toast } from "../app/notices.svelte.ts";
  import { decimalMark, typedNumber } from "../app/numbers.ts";
  import { refusalText, t } from "../app/text.ts";
  import Button from "../ui/Button.svelte";
  import Icon from "../ui/Icon.svelte";
  import Spoken from "../ui/Spoken.svelte";

  const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

  interface Props {
    send: (typed: string) => Promise<{ ok: true } | Refusal>;
    negatives?: boolean;
    decimals?: boolean;
    /** The words on the field and on the key that sends, if the number is not a guess. */
    words?: { field: string; action: string };
    /** Why nothing can be sent yet. The number can be typed already. */
    waiting?: string;
    /** For a code, which has no 0. That key switches the others to marking digits. */
    code?: {
      length: number;
      help: string;
      face: Snippet<[digit: number]>;
      /** Says how a digit is marked. */
      textOf: (digit: number) => string;
      isMarked: (digit: number) => boolean;
      mark: (digit: number) => void;
    };
  }

  let { send, negatives = false, decimals = false, words, waiting, code }: Props = $props();
  const { field, action } = $derived(words ?? { field: t("page.pad.field"), action: t("page.pad.submit") });
  const id = $props.id();
  let input: HTMLInputElement;
  let typed = $state("");
  let sending = $state("");
  let problem = $state("");
  let noting = $state(false);
  let noted = $state("");

  function press(text: string): void {
    typed = text;
    problem = "";
  }

  function pressDigit(digit: number): void {
    if (code && noting) {
      code.mark(digit);
      noted = code.textOf(digit);
    } else if (!code || typed.length < code.length) press(typed + digit);
  }

  function pressPoint(): void {
    if (!/[.,\u066b]/.test(typed)) press(typed + (/\p{Nd}/u.test(typed) ? "" : "0") + decimalMark());
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    noting = false;
    // The second half of a double tap finds the field empty.
    if (sending || waiting || !typed) return;
    sending = typed;
    press("");
    input.focus({ preventScroll: true });
    const guess = sending;
    const answer = await send(typedNumber(guess));
    sending = "";
    if (answer.ok) return;
    // This form goes when the round ends, and a guess that was still on its way must not vanish with it.
    if (["wrong_phase", "stale_round"].includes(answer.error.code)) toast(t("page.pad.tooLate", { guess }));
    else problem = refusalText(answer.error);
    cue("refused");
  }

  /** What is typed belongs to the pad wherever the focus is, except in a dialog or another field. */
  function catchTyping(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey } = event;
    const target = event.target as Element;
    const isElsewhere = target !== input && target.matches(".field");
    if (ctrlKey || metaKey || altKey || isElsewhere || document.querySelector("dialog[open]")) return;
    if (noting && /^[1-9]$/.test(key)) {
      event.preventDefault();
      return pressDigit(Number(key));
    }
    // Enter on a button that was reached by Tab still presses it.
    if (key === "Enter" ? target.matches("body, main") : /^([\p{Nd}.,\u066b−-]|Backspace)$/u.test(key))
      input.focus();
  }

  /** A tap on any button leaves the focus where it is, so that Enter still sends the number. */
  function keepFocus(event: MouseEvent): void {
    const target = event.target as Element;
    if (target.closest("button, summary") && !target.closest("dialog")) event.preventDefault();
  }

  function start(): void {
    scrollTo(0, 0);
    input.focus({ preventScroll: true });
  }
</script>

{#snippet erase()}
  <Button
    tabindex={-1}
    icon="erase"
    data-corner
    aria-label={t("page.pad.delete")}
    onclick={() => press(typed.slice(0, -1))}
  />
{/snippet}

<svelte:window onkeydown={catchTyping} onmousedown={keepFocus} />

<form dir="ltr" class={{ noting }} onsubmit={submit} {@attach start}>
  <div class="entry">
    {#if negatives}
      <Button
        tabindex={-1}
        icon="minus"
        aria-label={t("page.pad.minus")}
        onclick={() => press(/^[-−]/.test(typed) ? typed.slice(1) : `−${typed}`)}
      />
    {/if}
    <div class="grow typing">
      <input
        class={["field", { sentence: !typed }]}
        dir="ltr"
        bind:this={input}
        bind:value={typed}
        oninput={() => ([problem, noting] = ["", false])}
        inputmode="none"
        autocomplete="off"
        maxlength="40"
        placeholder={sending ? t("page.pad.sending", { guess: sending }) : (waiting ?? field)}
        aria-label={field}
        aria-describedby={id}
      />
      {#if problem}
        <p {id} class="sentence callout centred pop" role="alert">{problem}</p>
      {:else if noting}
        <p {id} class="sentence callout centred noting">{code?.help}</p>
      {/if}
    </div>
    {#if decimals}{@render erase()}{/if}
  </div>
  {#each DIGITS as digit (digit)}
    <Button
      tabindex={noting ? 0 : -1}
      aria-label={code?.isMarked(digit) ? code.textOf(digit) : undefined}
      onclick={() => pressDigit(digit)}
    >
      {#if code}{@render code.face(digit)}{:else}{digit}{/if}
    </Button>
  {/each}
  <!-- The point goes beside the 0, where a calculator has it. -->
  {#if decimals}
    <Button tabindex={-1} data-corner aria-label={t("page.pad.point")} onclick={pressPoint}>
      <b class="point">{decimalMark()}</b>
    </Button>
  {:else}{@render erase()}{/if}
  {#if code}
    <Button
      tabindex={0}
      tone={noting ? "grape" : "plain"}
      aria-pressed={noting}
      onclick={() => ([problem, noting] = ["", !noting])}
    >
      <small class="notes"><Icon name="pencil" /> {t("page.pad.notes")}</small>
    </Button>
  {:else}
    <Button tabindex={-1} onclick={() => pressDigit(0)}>0</Button>
  {/if}
  <Button type="submit" tone={waiting ? "plain" : "sun"} aria-disabled={waiting !== undefined}>
    <small>{action}</small>
  </Button>
</form>
<Spoken text={noted} />

<style>
  form {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    grid-auto-rows: clamp(min(3rem, 18vw), 7.2vh, 3.6rem);
    gap: min(0.6rem, 3vw) min(0.5rem, 2.5vw);
    font-size: min(1.6rem, 8vw);
  }
  .entry {
    display: flex;
    grid-column: 1 / -1;
    gap: 0.5rem;
  }
  .typing {
    position: relative;
    display: flex;
  }
  input {
    padding-block: 0;
    font-size: min(2rem, 12vw);
    font-weight: 600;
    text-align: center;
    min-height: 0;
  }
  input:focus-visible {
    outline-offset: -0.125rem;
  }
  input::placeholder {
    font-size: min(1.5rem, 7.5vw);
    font-weight: 400;
    text-overflow: ellipsis;
  }
  /* The message covers the emptied field until the next key, so that it hides no hint and moves no key. */
  p {
    position: absolute;
    inset: auto 0 0;
    align-content: center;
    min-height: 100%;
    padding: 0.1rem 0.5rem;
    background: var(--coral);
    font-size: min(0.95rem, 7vw);
    font-weight: 500;
    line-height: 1.1;
    pointer-events: none;
  }
  p.noting {
    background: var(--grape);
  }
  form.noting > :global(button.button) {
    border-style: dashed;
  }
  .point {
    font-size: 1.7em;
    line-height: 0;
    translate: 0 -0.15em;
  }
  .notes {
    display: grid;
    justify-items: center;
    font-size: min(0.9rem, 4.5vw);
    line-height: 1;
  }
  /* A short screen gets two rows of keys, so that Guess is in sight without scrolling. */
  @media (max-height: 42rem) {
    form {
      grid-template-columns: repeat(5, minmax(0, 1fr)) min(4.75rem, 26vw);
      column-gap: min(0.25rem, 1.25vw);
      font-size: min(1.3rem, 7.5vw);
    }
    form > :global(button.button) {
      padding-inline: 0;
    }
    form > :global([data-corner]) {
      grid-area: 2 / 6;
    }
  }
</style>
