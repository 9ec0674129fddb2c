<!-- @component After a round in lanes: all answers together, and a question that suits every level. -->
<script lang="ts">
  import type { GameName } from "@numberhall/rules";
  import { sentences, t } from "../../../app/text.ts";
  import Spoken from "../../../ui/Spoken.svelte";

  const BEST = ["close", "first", "useful"];

  interface Props {
    game: GameName;
    answers?: readonly { kind: string; percent: number }[];
    /** The teacher has put up a question of their own. */
    isAsked?: boolean;
  }

  let { game, answers = [], isAsked = false }: Props = $props();
  const bars = $derived(
    answers.map(({ kind, percent }) => ({
      percent,
      tone: BEST.includes(kind) ? "mint" : "sky",
      name: t("page.lanes.kind", { kind }),
      figure: t("page.coaching.percent", { accuracy: percent }),
    })),
  );
  const question = $derived(t("page.lanes.question", { game }));
</script>

{#if bars.length > 0}
  <h2>{t("page.lanes.together")}</h2>
  <!-- Too low is on the left in every language, as it is on the line. -->
  <ul class="bare" dir="ltr">
    {#each bars as { name, figure, percent, tone }, index (name)}
      <li style:--share={percent / Math.max(...bars.map((bar) => bar.percent))}>
        <b>{figure}</b>
        <i style:background="var(--{tone})" style:animation-delay="{index * 0.25}s"></i>
        <span dir="auto">{name}</span>
      </li>
    {/each}
  </ul>
{/if}
{#if !isAsked}
  <p><small class="muted">{t("page.lanes.talk")}</small> <b>{question}</b></p>
  <Spoken text={sentences(t("page.lanes.talk"), question)} />
{/if}

<style>
  h2 {
    font-size: 1.15em;
  }
  ul {
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 1fr);
    align-items: start;
    width: min(100%, 28em);
    margin-inline: auto;
    text-align: center;
  }
  li {
    --height: 4.6em;
    display: grid;
    padding-top: calc(var(--height) * (1 - var(--share)));
  }
  li b {
    font-size: 1.4em;
    line-height: 1.2;
  }
  i {
    height: calc(var(--height) * var(--share) + 0.2em);
    margin-inline: 16%;
    border: var(--border);
    border-bottom: 0;
    border-radius: 0.4em 0.4em 0 0;
    transform-origin: bottom;
    animation: grow 0.7s var(--spring) backwards;
  }
  span {
    padding: 0.2em 0.2em 0;
    border-top: 0.125rem solid var(--muted);
    font-weight: 500;
    line-height: 1.15;
  }
  p {
    display: grid;
    font-size: 1.25em;
    line-height: 1.2;
    text-align: center;
    text-wrap: balance;
  }
  @keyframes grow {
    from {
      scale: 1 0;
    }
  }
</style>
