<!-- @component The last step before a room: a name, unless one is remembered, and one tap. -->
<script lang="ts">
  import { generateName, parseName, seededRandom, type Refusal } from "@numberhall/rules";
  import type { Snippet } from "svelte";
  import { isGenerated, nameText } from "../app/names.ts";
  import { session } from "../app/session.svelte.ts";
  import { refusalText, t } from "../app/text.ts";
  import Button from "../ui/Button.svelte";
  import PlayingAs from "./PlayingAs.svelte";

  interface Props {
    action: string;
    /** The room hands out the names. */
    nameless?: boolean;
    /** Someone there can give them a name that the filter refuses. */
    hosted?: boolean;
    enter: (name: string) => Promise<{ ok: true } | Refusal>;
    children?: Snippet;
  }

  let { action, nameless = false, hosted = false, enter, children }: Props = $props();
  const id = $props.id();
  let typed = $state("");
  let refusal = $state.raw<Refusal["error"] | null>(null);
  /** A name to take in place of one that was refused. */
  let offered = $state("");
  let busy = false;
  const isFiltered = $derived(refusal?.reason === "error.name.offensive");
  const problem = $derived(isFiltered ? t("page.name.refused", { hosted }) : refusal && refusalText(refusal));
  const hasCard = $derived(session.device.player?.card);
  /** Someone who was handed a name is asked for their own, and keeps that one by typing nothing. */
  const handed = $derived(isGenerated(session.name) ? session.name : "");
  const asking = $derived(
    !nameless && !hasCard && (!session.name || !!handed || refusal?.code === "invalid_name"),
  );

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void enterAs(typed || handed);
  }

  async function enterAs(chosen: string): Promise<void> {
    if (busy) return;
    busy = true;
    const given = asking ? chosen : await session.currentName();
    const name = nameless ? null : parseName(given);
    const answer = name && !name.ok ? name : await enter(name?.value ?? "");
    busy = false;
    refusal = answer.ok ? null : answer.error;
    offered = isFiltered ? offered || generateName(seededRandom(Date.now())) : "";
    // A pupil stays signed in under the name on their card.
    if (hasCard) return;
    if (answer.ok && name?.ok) session.setName(name.value);
    else if (!answer.ok && answer.error.code === "invalid_name" && (!handed || given === handed))
      session.setName("");
  }
</script>

<!-- It can take the place of the button that opened it, and then takes the focus too. -->
<form
  class="stack"
  onsubmit={submit}
  {@attach (form) =>
    void form.closest("dialog[open]")?.querySelector<HTMLElement>("[data-autofocus]")?.focus()}
>
  {#if asking}
    <label>
      {t("page.name.yours")}
      <input
        class="field"
        bind:value={typed}
        placeholder={nameText(handed)}
        autocomplete="nickname"
        autocapitalize="words"
        enterkeyhint="go"
        spellcheck="false"
        aria-describedby={id}
        data-autofocus
        {@attach (input) => input.focus()}
      />
    </label>
  {/if}
  {#if hasCard && !nameless}<p class="centred">{t("page.name.outsideClass")}</p>{/if}
  {#if problem}<p {id} class="problem" role="alert">{problem}</p>{/if}
  {#if offered && asking}
    <Button tone="mint" onclick={() => enterAs(offered)}>
      {t("page.name.offer", { name: nameText(offered) })}
    </Button>
  {/if}
  {@render children?.()}
  <Button type="submit" tone="sun" size="large" data-autofocus>{action}</Button>
</form>
<PlayingAs />

<style>
  label {
    display: grid;
    gap: 0.35rem;
    font-weight: 500;
    text-align: start;
    grid-template-columns: minmax(0, 1fr);
  }
  input {
    font-size: min(1.6rem, 10vw);
    font-weight: 600;
    text-align: center;
  }
</style>
