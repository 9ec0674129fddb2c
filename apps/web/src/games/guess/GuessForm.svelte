<!-- @component The page's own number pad, which never covers the round or goes away. A keyboard works too. -->
<script lang="ts">
  import { cue } from "../../app/cues.ts";
  import { toast } from "../../app/notices.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { refusalText, t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";
  import { ignoreDoubleTap } from "../../ui/double-tap.ts";
  import Icon from "../../ui/Icon.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import Digit from "./boards/Digit.svelte";
  import type { Notes } from "./boards/notes.svelte.ts";

  const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

  /** A key leaves the focus where it is: in the field, or on itself for someone exploring by touch. */
  const KEY = { tabindex: -1, onmousedown: (event: Event) => event.preventDefault() };

  interface Props {
    negatives: boolean;
    /** A code has no 0, and that key switches the others to marking digits. */
    code?: { length: number; notes: Notes };
  }

  let { negatives, code }: Props = $props();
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

  function markText(digit: number): string {
    return t("page.guess.digits.mark", { digit, mark: code?.notes.marks[digit] ?? "none" });
  }

  function pressDigit(digit: number): void {
    if (code && noting) {
      code.notes.cycle(digit, ["struck", "circled"]);
      noted = markText(digit);
    } else if (!code || typed.length < code.length) press(typed + digit);
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    noting = false;
    // The second half of a double tap finds the field empty.
    if (sending || !typed) return;
    sending = typed;
    press("");
    input.focus({ preventScroll: true });
    const guess = sending;
    const answer = await session.client.move(guess);
    sending = "";
    if (answer.ok) return;
    // This form goes when the round ends, and a guess that was still on its way must not vanish with it.
    if (["wrong_phase", "stale_round"].includes(answer.error.code)) toast(t("page.guess.tooLate", { guess }));
    else problem = refusalText(answer.error);
    cue("refused");
  }

  /** After a stray click on the page, typing a number should still just work. */
  function catchTyping({ key, target }: KeyboardEvent): void {
    if (/^[\d-]$/.test(key) && target instanceof Element && target.matches("body, main")) input.focus();
  }

  function start(): void {
    scrollTo(0, 0);
    input.focus({ preventScroll: true });
  }
</script>

<svelte:window onkeydown={catchTyping} />

<form class={{ noting }} onsubmit={submit} {@attach start} {@attach ignoreDoubleTap}>
  <div class="entry">
    {#if negatives}
      <Button
        {...KEY}
        icon="minus"
        aria-label={t("page.guess.pad.minus")}
        onclick={() => press(typed.startsWith("-") ? typed.slice(1) : `-${typed}`)}
      />
    {/if}
    <div class="typing">
      <input
        class="field"
        bind:this={input}
        bind:value={typed}
        oninput={() => ([problem, noting] = ["", false])}
        inputmode="none"
        autocomplete="off"
        maxlength="40"
        placeholder={sending ? t("page.guess.pad.sending", { guess: sending }) : t("page.guess.pad.field")}
        aria-label={t("page.guess.pad.field")}
        aria-describedby={id}
      />
      {#if problem}<p {id} class="pop" role="alert">{problem}</p>{:else if noting}<p {id} class="noting">
          {t("page.guess.digits.noting")}
        </p>{/if}
    </div>
  </div>
  {#each DIGITS as digit (digit)}
    <Button
      {...KEY}
      tabindex={noting ? 0 : -1}
      aria-label={code?.notes.marks[digit] && markText(digit)}
      onclick={() => pressDigit(digit)}
    >
      <Digit {digit} mark={code?.notes.marks[digit]} />
    </Button>
  {/each}
  <Button
    {...KEY}
    icon="erase"
    data-erase
    aria-label={t("page.guess.pad.delete")}
    onclick={() => press(typed.slice(0, -1))}
  />
  {#if code}
    <Button
      {...KEY}
      tabindex={0}
      tone={noting ? "grape" : "plain"}
      aria-pressed={noting}
      onclick={() => ([problem, noting] = ["", !noting])}
    >
      <small class="notes"><Icon name="pencil" /> {t("page.guess.digits.notes")}</small>
    </Button>
  {:else}
    <Button {...KEY} onclick={() => pressDigit(0)}>0</Button>
  {/if}
  <Button type="submit" tone="sun"><small>{t("page.guess.pad.submit")}</small></Button>
</form>
<Spoken text={noted} />

<style>
  form {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    grid-auto-rows: clamp(3rem, 7.2vh, 3.6rem);
    gap: 0.6rem 0.5rem;
    font-size: 1.6rem;
  }
  .entry {
    display: flex;
    grid-column: 1 / -1;
    gap: 0.5rem;
  }
  .typing {
    position: relative;
    display: flex;
    flex: 1;
    min-width: 0;
  }
  input {
    padding-block: 0;
    font-size: 2rem;
    font-weight: 600;
    text-align: center;
  }
  input:focus-visible {
    outline-offset: -0.125rem;
  }
  input::placeholder {
    font-size: 1.5rem;
    font-weight: 400;
  }
  /* The message covers the emptied field until the next key, so that it hides no hint and moves no key. */
  p {
    position: absolute;
    inset: auto 0 0;
    align-content: center;
    min-height: 100%;
    padding: 0.1rem 0.5rem;
    border: var(--border);
    border-radius: var(--radius);
    background: var(--coral);
    color: var(--ink);
    font-size: 0.95rem;
    font-weight: 500;
    line-height: 1.1;
    text-align: center;
    pointer-events: none;
  }
  p.noting {
    background: var(--grape);
  }
  form.noting > :global(button.button) {
    border-style: dashed;
  }
  .notes {
    display: grid;
    justify-items: center;
    font-size: 0.9rem;
    line-height: 1;
  }
  /* A short screen gets two rows of keys, so that Guess is in sight without scrolling. */
  @media (max-height: 42rem) {
    form {
      grid-template-columns: repeat(5, minmax(0, 1fr)) 4.75rem;
      gap: 0.6rem 0.25rem;
      font-size: 1.3rem;
    }
    form > :global(button.button) {
      padding-inline: 0;
    }
    form > :global([data-erase]) {
      grid-area: 2 / 6;
    }
  }
</style>
