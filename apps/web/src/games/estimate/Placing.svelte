<!-- @component Choosing a place and locking it in. Each question has one of its own, so no marker is left over. -->
<script lang="ts">
  import { parseNumber } from "@numberhall/rules";
  import type { Question } from "@numberhall/rules/estimate";
  import { numberText, typedNumber } from "../../app/numbers.ts";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import TimeWarning from "../../components/TimeWarning.svelte";
  import Button from "../../ui/Button.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import type { InRound } from "../game.ts";
  import Marker from "./Marker.svelte";
  import { showsValue, within } from "./numbers.ts";
  import { atLastMoment } from "./timing.svelte.ts";

  let { room, round, question }: InRound<"estimate"> & { question: Question } = $props();
  const id = $props.id();
  const act = $derived({ code: room.code, round: round.number, question: question.number });
  let draft = $state<number>();
  /** What is in the field, until the marker is moved some other way. */
  let typed = $state<string>();
  let field = $state<HTMLInputElement>();
  let problem = $state("");
  let isSending = $state(false);
  const value = $derived(round.placed ?? draft);
  const isLocked = $derived(round.placed !== undefined || isSending);

  function move(to: number): void {
    [draft, typed, problem] = [to, undefined, ""];
  }

  function type(text: string): void {
    const number = parseNumber(typedNumber(text));
    [draft, typed, problem] = [number.ok ? within(question, number.value) : undefined, text, ""];
  }

  async function send(): Promise<void> {
    if (draft === undefined || isLocked) return;
    [isSending, typed] = [true, undefined];
    await session.ask("round:act", { ...act, action: "place", value: draft });
    isSending = false;
  }

  function lock(): unknown {
    const number = typed ? parseNumber(typedNumber(typed)) : undefined;
    const [low, high] = [numberText(question.min), numberText(question.max)];
    if (number && (!number.ok || number.value !== draft))
      problem = t("page.estimate.marker.offLine", { low, high });
    else if (draft === undefined) problem = t("page.estimate.marker.first");
    else return send();
  }

  function onkeydown({ key, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    if (key === "Enter" && !repeat) void lock();
    else if (/^[\p{Nd}.,-]$/u.test(key) && !ctrlKey && !metaKey && !altKey) field?.focus();
  }

  atLastMoment(
    () => (round.stage === "placing" && !room.pause ? round.endsAt : null),
    send,
    () => draft !== undefined,
  );
</script>

<div class={["placing", { tall: !showsValue(question) }]}>
  {#if showsValue(question)}
    <label class="middle">
      <input
        bind:this={field}
        class="field"
        dir="ltr"
        inputmode={question.min < 0 ? "text" : "decimal"}
        enterkeyhint="done"
        autocomplete="off"
        maxlength="24"
        placeholder="?"
        aria-label={t("page.estimate.marker.field")}
        aria-describedby="{id}-problem"
        disabled={isLocked}
        style:--letters={Math.max(3, numberText(question.min).length, numberText(question.max).length)}
        value={typed ?? (value === undefined ? "" : numberText(value))}
        oninput={({ currentTarget }) => type(currentTarget.value)}
        onfocus={({ currentTarget }) => currentTarget.select()}
        {onkeydown}
      />
      {#if question.unit}<bdi translate="no">{question.unit}</bdi>{/if}
    </label>
  {/if}
  <Marker {question} player={room.you} {value} {isLocked} onmove={move} {onkeydown} />
  <div class="action">
    {#if round.placed === undefined}
      <Button
        tone={draft === undefined ? "plain" : "sun"}
        size="large"
        icon={draft === undefined ? undefined : "lock"}
        aria-disabled={draft === undefined}
        onclick={lock}
      >
        {draft === undefined ? t("page.estimate.marker.hint") : t("page.estimate.marker.lock")}
      </Button>
    {:else}
      <Waiting>{t("page.estimate.marker.locked")}</Waiting>
    {/if}
  </div>
  <p id="{id}-problem" class="problem centred" role="alert">{problem}</p>
  {#if question.kind === "dots" && round.mayAct}
    <Button tone="quiet" size="small" onclick={() => session.ask("round:act", { ...act, action: "sit-out" })}>
      {t("page.estimate.dots.cannotSee")}
    </Button>
  {/if}
</div>
{#if round.mayAct && round.stage === "placing"}<TimeWarning endsAt={round.endsAt} />{/if}

<style>
  .placing,
  .action {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .tall {
    gap: 1rem;
    padding-top: 1rem;
  }
  .tall p:empty {
    position: absolute;
  }
  .action {
    align-content: center;
    min-height: min(3.75rem, 22vw);
    margin-block: 0.5rem;
  }
  label {
    flex-wrap: wrap;
    gap: 0 0.4em;
    font-weight: 600;
  }
  input {
    width: calc((var(--letters) + 2) * 1ch + 1rem);
    max-width: 100%;
    min-height: 2.6rem;
    padding: 0 0.3rem;
    font-size: min(1.6rem, 8vw);
    font-weight: 600;
    text-align: center;
  }
  input:disabled {
    border-color: transparent;
    background: none;
    opacity: 1;
  }
</style>
