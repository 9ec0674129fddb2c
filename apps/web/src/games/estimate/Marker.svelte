<!-- @component A player's own marker. A finger or a mouse moves it anywhere on the pad, and a range input takes keys and screen readers. -->
<script lang="ts">
  import type { Question } from "@numberhall/rules/estimate";
  import { on } from "svelte/events";
  import { t } from "../../app/text.ts";
  import type { Named } from "../../components/players.ts";
  import Avatar from "../../ui/Avatar.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Axis from "./Axis.svelte";
  import { shareOf, stopsOf, valueAt } from "./numbers.ts";
  import { ignoreStrayTaps, takeFocus } from "./timing.svelte.ts";
  import { endsOf, placeText } from "./wording.ts";

  interface Props {
    question: Question;
    player: Named;
    /** Undefined until the player has moved it, so that nobody answers by accident. */
    value: number | undefined;
    isLocked: boolean;
    onmove: (value: number) => void;
    onkeydown: (event: KeyboardEvent) => void;
  }

  let { question, player, value, isLocked, onmove, onkeydown }: Props = $props();
  let rail = $state<HTMLElement>();
  let input = $state<HTMLInputElement>();
  /** The pointer that holds the marker, and how far from its middle it took hold. */
  let grip = $state.raw<{ pointerId: number; offset: number }>();
  const stops = $derived(stopsOf(question));
  const stop = $derived.by(() => {
    const distances = stops.map((each) => Math.abs(each - (value ?? (question.min + question.max) / 2)));
    return distances.indexOf(Math.min(...distances));
  });
  const [low, high] = $derived(endsOf(question));

  function drag({ pointerId, clientX }: PointerEvent): void {
    if (!rail || isLocked || grip?.pointerId !== pointerId) return;
    const { left, width } = rail.getBoundingClientRect();
    onmove(valueAt(question, (clientX - grip.offset - left) / width));
  }

  function grab(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (isLocked || event.button !== 0) return;
    // A finger that takes the marker to nudge it must not make it jump.
    const held = value !== undefined && (event.target as Element).closest(".marker")?.getBoundingClientRect();
    grip = { pointerId: event.pointerId, offset: held ? event.clientX - held.left - held.width / 2 : 0 };
    event.currentTarget.setPointerCapture(event.pointerId);
    drag(event);
  }

  /** Chromium takes a quick drag for a fling even where nothing scrolls, and then swallows the tap that locks in. */
  function preventFlings(pad: HTMLElement): () => void {
    return on(pad, "touchmove", (event) => isLocked || event.preventDefault(), { passive: false });
  }

  function release(): void {
    grip = undefined;
    input?.focus({ preventScroll: true });
  }
</script>

<div
  class={["pad", { locked: isLocked, held: grip }]}
  dir="ltr"
  role="presentation"
  onpointerdown={grab}
  onpointermove={drag}
  onlostpointercapture={release}
  {@attach ignoreStrayTaps}
  {@attach preventFlings}
>
  <input
    bind:this={input}
    type="range"
    max={stops.length - 1}
    value={stop}
    disabled={isLocked}
    aria-label={t("page.estimate.marker.label", { low, high })}
    aria-valuetext={value === undefined ? t("page.estimate.marker.unplaced") : placeText(question, value)}
    oninput={({ currentTarget }) => onmove(stops[currentTarget.valueAsNumber] ?? question.min)}
    {onkeydown}
    {@attach takeFocus}
  />
  <div>
    <Axis {question}>
      <div class="rail" bind:this={rail}>
        <div
          class={["marker", { waiting: value === undefined }]}
          style:left="{100 * (value === undefined ? 0.5 : shareOf(question, value))}%"
        >
          <span class="head"><Avatar {player} /></span>
          <span class="stem"></span>
          <span class="handle middle"><Icon name={isLocked ? "lock" : "slide"} /></span>
        </div>
      </div>
    </Axis>
  </div>
</div>

<style>
  .pad {
    --inset: 1.5em;
    position: relative;
    padding-block: 4em 2.9em;
    border-radius: var(--radius);
    font-size: min(1em, 5vw);
    cursor: pointer;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }
  .locked {
    cursor: default;
    touch-action: auto;
  }
  .held {
    cursor: grabbing;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    pointer-events: none;
  }
  input:focus-visible ~ div .head {
    outline: 0.1875rem solid var(--link);
    outline-offset: 0.1875rem;
  }
  .rail {
    position: absolute;
    inset: 0;
  }
  .marker {
    position: absolute;
    z-index: 1;
    top: -3.9em;
    display: grid;
    grid-template-rows: auto 1fr auto;
    justify-items: center;
    height: 8.9em;
    translate: -50%;
  }
  .head {
    display: flex;
    border-radius: 50%;
    font-size: 1.55em;
    transition: scale 0.15s var(--spring);
  }
  .held .head {
    scale: 1.12;
  }
  .stem {
    border-left: 0.2em solid var(--link);
  }
  .handle {
    width: 2.9em;
    height: 2.4em;
    border: var(--border);
    border-radius: 1.2em;
    background: var(--grape);
    box-shadow: 0 0.15em 0 var(--edge);
    color: var(--ink);
  }
  .locked .handle {
    background: var(--mint);
    box-shadow: none;
  }
  /* It hovers clear of the line, so that it does not look like an answer. */
  .waiting {
    animation: wander 3s ease-in-out infinite;
  }
  .waiting .stem {
    visibility: hidden;
  }
  @keyframes wander {
    25% {
      transform: translateX(-1.2em);
    }
    75% {
      transform: translateX(1.2em);
    }
  }
</style>
