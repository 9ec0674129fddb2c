<script lang="ts">
  import { isFound } from "@numberhall/rules/guess";
  import { untrack } from "svelte";
  import type { Cue } from "../../app/cues.ts";
  import { session } from "../../app/session.svelte.ts";
  import { recall, remember } from "../../app/storage.ts";
  import { sentences, t } from "../../app/text.ts";
  import NumberPad from "../../components/NumberPad.svelte";
  import RoundTools from "../../components/RoundTools.svelte";
  import TimeWarning from "../../components/TimeWarning.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import Reel from "../../components/example/Reel.svelte";
  import type { InRound } from "../game.ts";
  import Digit from "./boards/Digit.svelte";
  import DigitsBoard from "./boards/DigitsBoard.svelte";
  import { Notes } from "./boards/notes.svelte.ts";
  import RangeBoard from "./boards/RangeBoard.svelte";
  import { raceExample } from "./examples.ts";
  import GuessTrail from "./GuessTrail.svelte";
  import { feedbackText, placesText } from "./wording.ts";

  let { room, round }: InRound<"guess"> = $props();
  const { variant = "plain", length, guesses, previous, min, max, allowed, maxAttempts } = $derived(round);
  const notes = untrack(() => new Notes(`${round.proofId} ${round.number} ${room.you.id}`));
  const used = $derived(guesses.length);
  const found = $derived(round.standing?.found);
  const intro = $derived(room.match.introMessage && t(room.match.introMessage));
  const hasBegun = $derived(used > 0 || previous !== undefined);
  // The other kinds of race have a range, which must be in sight from the start.
  const isPuzzling = $derived(variant === "lie" || variant === "digits");
  const example = $derived(isPuzzling && !hasBegun && !recall(`met-${variant}`) && raceExample(round));

  const news = $derived.by((): { text: string; sound: Cue } => {
    const last = guesses.at(-1);
    if (last) {
      const attempt = t("page.guess.spoken.attempt", { attempt: used + 1, max: maxAttempts });
      return {
        text: sentences(feedbackText(last), attempt),
        sound: last.feedback === "high" ? "high" : "low",
      };
    }
    if (previous) {
      const hit = isFound(previous);
      const text = t("page.guess.spoken.next", { hit, secret: previous.secret, found: found ?? 0, min, max });
      return { text, sound: hit ? "win" : "loss" };
    }
    const task = length
      ? t("page.guess.spoken.code", { length })
      : t("page.guess.spoken.go", { allowed, min, max });
    return { text: sentences(task, placesText(round), example && t(example.text)), sound: "go" };
  });

  $effect(() => {
    if (hasBegun && isPuzzling) remember(`met-${variant}`, "yes");
  });
</script>

{#snippet face(digit: number)}<Digit {digit} mark={notes.marks[digit]} />{/snippet}

<div class="stack race">
  <!-- The example lies over the board, so that no key moves when the first guess takes it away. -->
  <section class={["layers", "card", variant]} aria-label={t("page.guess.yourRace")}>
    <div class={["stack tight", { covered: example }]}>
      {#if variant === "digits"}
        <DigitsBoard {round} {notes} />
      {:else}
        <RangeBoard {round} {notes} {intro} />
      {/if}
    </div>
    {#if example}<Reel storyboards={[example]} />{/if}
  </section>
  <NumberPad
    send={(typed) => session.client.move(typed)}
    negatives={min < 0}
    decimals={Boolean(round.places)}
    code={length && {
      length,
      face,
      help: t("page.guess.digits.noting"),
      textOf: (digit) => t("page.guess.digits.mark", { digit, mark: notes.marks[digit] ?? "none" }),
      isMarked: (digit) => notes.marks[digit] !== undefined,
      mark: (digit) => notes.cycle(digit, ["struck", "circled"]),
    }}
  />
</div>
{#if variant === "plain" || variant === "sprint"}<GuessTrail {guesses} />{/if}
<RoundTools
  code={room.code}
  {round}
  moves={[found, previous?.guesses, used].join()}
  resign={t("page.guess.giveUp")}
  sure={t("page.guess.giveUpSure")}
  warning={room.challenge && !room.challenge.practice ? t("page.daily.giveUp") : undefined}
/>
<Spoken {...news} />
<TimeWarning endsAt={round.endsAt} />

<style>
  .lie,
  .digits {
    padding: 0.6rem;
  }
  .lie .stack,
  .digits .stack {
    --gap: 0.3rem;
  }
  @media (max-height: 30rem) and (min-width: 36rem) {
    .race {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: start;
      gap: 0.7rem 1rem;
    }
    section {
      padding: 0.5rem 0.8rem;
    }
    section .stack {
      --gap: 0.3rem;
    }
    .race > :global(form) {
      margin-top: -2.4rem;
    }
  }
</style>
