<!-- @component What everyone may see of a running round. It is sized by the font around it, and reads nothing that is private. -->
<script lang="ts">
  import type { RoomOf } from "@numberhall/protocol";
  import { GUESSES, MAX, MIN, rangesLeft, type Guess } from "@numberhall/rules/bluff";
  import { shownName } from "../../app/names.ts";
  import { t } from "../../app/text.ts";
  import NumberLine from "../../components/NumberLine.svelte";
  import { playerIn } from "../../components/players.ts";
  import Avatar from "../../ui/Avatar.svelte";
  import Answer from "./Answer.svelte";

  interface Props {
    room: RoomOf<"bluff">;
    keeperId: string;
    guesses: readonly Guess[];
    /** The keeper's character is beside it. */
    faceless?: boolean;
  }

  let { room, keeperId, guesses, faceless = false }: Props = $props();
  const keeper = $derived(playerIn(room, keeperId));
  const last = $derived(guesses.findLast(({ feedback }) => feedback));
  const { caught, ranges } = $derived(rangesLeft(guesses));
  const left = $derived(
    ranges.map(({ low, high }) => t("page.bluff.range", { low, high, one: low === high })),
  );
</script>

<div class={["middle says", { faceless }]}>
  {#if !faceless}<Avatar player={keeper} />{/if}
  {#key last && guesses.indexOf(last)}
    <p class="pop">
      <small>
        {t("page.bluff.says", { name: shownName(keeper), yet: last !== undefined })}
      </small>
      <b>
        {last
          ? t("page.bluff.said", { value: last.value, feedback: last.feedback ?? "" })
          : t("page.bluff.boast")}
      </b>
    </p>
  {/key}
</div>
<NumberLine
  min={MIN}
  max={MAX}
  windows={ranges}
  guesses={guesses.map(({ value }) => value)}
  text={t("page.bluff.left", { caught, count: left.length, left })}
  label={t("page.bluff.line", { caught, left })}
  look={caught ? "clash" : "doubtful"}
/>
<ol class="bare" aria-label={t("page.bluff.guesses")}>
  {#each { length: GUESSES }, index (index)}
    {const guess = $derived(guesses[index])}
    {#if guess}<li class="pop"><Answer {guess} /></li>{:else}<li
        class="vacant empty"
        aria-hidden="true"
      ></li>{/if}
  {/each}
</ol>

<style>
  .says {
    gap: 0.4em;
    font-size: min(1.35em, 9vw);
  }
  p {
    display: grid;
    min-width: 0;
    padding: 0.1em 0.6em 0.2em;
    border-radius: 0.7em;
    border-end-start-radius: 0.1em;
    background: var(--sunken);
    line-height: 1.1;
    grid-template-columns: minmax(0, 1fr);
  }
  .faceless p {
    padding-inline: 1em;
    background: var(--cream);
    color: var(--ink);
    font-size: 1.15em;
  }
  small {
    font-size: 0.6em;
  }
  ol {
    display: grid;
    grid-template: repeat(2, 1.6em) / repeat(6, minmax(0, 1fr));
    gap: 0.15em;
    font-size: min(1em, 5.4vw);
  }
  li {
    display: flex;
    justify-content: center;
  }
  .empty {
    border-radius: 0.5em;
  }
</style>
