<!-- @component The clues that a player can read: their own, and any that were shown. A tap on one explains it. -->
<script lang="ts">
  import type { SeenClue } from "@numberhall/rules/clues";
  import { untrack } from "svelte";
  import { sentences, t } from "../../app/text.ts";
  import { nameIn, playerIn } from "../../components/players.ts";
  import Avatar from "../../ui/Avatar.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import type { InRound } from "../game.ts";
  import Explanation from "./Explanation.svelte";

  let { room, round }: InRound<"clues"> = $props();
  const { clues, shown, table, grid } = $derived(round);
  const keyOf = ({ kind, n, r }: SeenClue): string => [kind, n, r].join();
  const dealt = untrack(() => clues.map(keyOf));
  const all = $derived([...clues, ...shown]);
  let explained = $state.raw<SeenClue>();

  function noteOn(clue: SeenClue): string {
    return sentences(
      clues.includes(clue) && !dealt.includes(keyOf(clue)) && t("page.clues.passed"),
      clue.broken && t("page.clues.breaks", { value: table?.wrong.at(-1) ?? 0 }),
    );
  }

  const said = (clue: SeenClue): string =>
    t("page.clues.says", { name: nameIn(room, clue.playerId), clue: t(clue.message) });
</script>

{#if clues.length === 0}<p class="inset centred">{t("page.clues.noClue")}</p>{/if}
<ul class={["bare vertical", { several: all.length > 1 }]} aria-label={t("page.clues.title")}>
  {#each all as clue (keyOf(clue))}
    {const isOwn = $derived(clues.includes(clue))}
    {const note = $derived(noteOn(clue))}
    <li class="pop">
      <button
        type="button"
        class={["inline", isOwn ? "callout" : "inset", { broken: clue.broken }]}
        aria-haspopup="dialog"
        onclick={() => (explained = clue)}
      >
        {#if !isOwn}
          <span class="holder middle"><Avatar player={playerIn(room, clue.playerId)} /></span>
          <span class="visually-hidden">{nameIn(room, clue.playerId)}</span>
        {/if}
        <span class="grow">
          {#if note}<small class="block">{note}</small>{/if}
          <b>{t(clue.message)}</b>
        </span>
        <span class="help middle" role="img" aria-label={t("page.clues.explain")}><Icon name="help" /></span>
      </button>
    </li>
  {/each}
</ul>
{#if explained}<Explanation clue={explained} {grid} onclose={() => (explained = undefined)} />{/if}
<Spoken text={sentences(...clues.flatMap((clue) => [t(clue.message), noteOn(clue)]))} sound="turn" />
<Spoken text={sentences(...shown.map(said))} sound="join" />

<style>
  ul {
    flex: 1 0 auto;
    gap: 0.25rem;
    font-size: min(1.5rem, 6.6vw);
  }
  .several {
    font-size: min(1.1rem, 4.8vw);
  }
  button {
    width: 100%;
    min-height: 2.2em;
    padding: 0.2em 0.4em 0.2em 0.6em;
    line-height: 1.12;
    text-align: start;
  }
  .callout {
    background: var(--sun);
  }
  .broken {
    background: var(--coral);
  }
  .inset {
    min-height: 1.9em;
    border: 0;
    font-size: 0.88em;
  }
  small {
    font-size: min(0.85rem, 4vw);
  }
  .holder {
    font-size: 0.8em;
  }
  .help {
    flex: none;
    padding: 0.15em;
    border: 0.1em solid;
    border-radius: 50%;
    font-size: 0.8em;
  }
</style>
