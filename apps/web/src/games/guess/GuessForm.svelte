<!-- @component The page's own number pad, which never covers the round or goes away. A keyboard works too. -->
<script lang="ts">
  import { cue } from "../../app/cues.ts";
  import { toast } from "../../app/notices.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { refusalText, t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";
  import { ignoreDoubleTap } from "../../ui/double-tap.ts";

  const DIGITS = [..."123456789"];

  /** A key leaves the focus where it is: in the field, or on itself for someone exploring by touch. */
  const KEY = { tabindex: -1, onmousedown: (event: Event) => event.preventDefault() };

  let { negatives }: { negatives: boolean } = $props();
  const id = $props.id();
  let input: HTMLInputElement;
  let typed = $state("");
  let sending = $state("");
  let problem = $state("");

  function press(text: string): void {
    typed = text;
    problem = "";
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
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

<form onsubmit={submit} {@attach start} {@attach ignoreDoubleTap}>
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
        oninput={() => (problem = "")}
        inputmode="none"
        autocomplete="off"
        maxlength="40"
        placeholder={sending ? t("page.guess.pad.sending", { guess: sending }) : t("page.guess.pad.field")}
        aria-label={t("page.guess.pad.field")}
        aria-describedby={id}
      />
      {#if problem}<p {id} class="pop" role="alert">{problem}</p>{/if}
    </div>
  </div>
  {#each DIGITS as digit (digit)}
    <Button {...KEY} onclick={() => press(typed + digit)}>{digit}</Button>
  {/each}
  <Button
    {...KEY}
    icon="erase"
    data-erase
    aria-label={t("page.guess.pad.delete")}
    onclick={() => press(typed.slice(0, -1))}
  />
  <Button {...KEY} onclick={() => press(`${typed}0`)}>0</Button>
  <Button type="submit" tone="sun"><small>{t("page.guess.pad.submit")}</small></Button>
</form>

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
