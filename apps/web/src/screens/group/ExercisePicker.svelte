<!-- @component Chooses one exercise, by topic, game and level. -->
<script lang="ts">
  import {
    exerciseNamed,
    exercisesFor,
    levelTitle,
    TOPICS,
    topicTitle,
    type GameName,
    type Topic,
    type Way,
  } from "@numberhall/rules";
  import { untrack } from "svelte";
  import { t } from "../../app/text.ts";
  import { GAME_LIST, GAMES } from "../../games/registry.ts";
  import Choice from "../../ui/Choice.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { IconName } from "../../ui/icons.ts";
  import Tile from "../../ui/Tile.svelte";
  import type { Tone } from "../../ui/tones.ts";

  interface Props {
    way: Way;
    chosen?: string;
    /** The picker opens at this exercise's topic. */
    near?: string;
    onpick: (name: string) => void;
    onclose: () => void;
  }

  let { way, chosen, near, onpick, onclose }: Props = $props();
  let topic = $state<Topic>(untrack(() => exerciseNamed(near ?? "")?.topic ?? TOPICS[0]));
  let wanted = $state<GameName | "all">("all");
  const current = $derived(exerciseNamed(chosen ?? "")?.name);
  const ofTopic = $derived(exercisesFor(way).filter((each) => each.topic === topic));
  const auto = $derived(ofTopic.find(({ isAuto }) => isAuto));
  const fixed = $derived(ofTopic.filter(({ isAuto }) => !isAuto));
  const games = $derived(GAME_LIST.filter(({ name }) => fixed.some(({ game }) => game === name)));
  const game = $derived(games.some(({ name }) => name === wanted) ? wanted : "all");
  const shown = $derived(fixed.filter((each) => game === "all" || each.game === game));
  const levels = $derived([...new Set(shown.map(({ level }) => level))].sort((a, b) => a - b));
</script>

{#snippet option(name: string, title: string, note: string, { tone, icon }: { tone: Tone; icon: IconName })}
  <button
    class="bare inline"
    type="button"
    aria-current={name === current || undefined}
    onclick={() => onpick(name)}
  >
    <Tile {tone}><Icon name={name === current ? "check" : icon} /></Tile>
    <span><b class="block">{title}</b><small class="muted">{note}</small></span>
  </button>
{/snippet}

<Dialog title={t("page.rounds.pick")} wide {onclose}>
  <Choice
    label={t("page.rounds.topic")}
    options={TOPICS.map((value) => ({ value, label: t(topicTitle(value)) }))}
    value={topic}
    onchange={(value) => (topic = value)}
  />
  {#if auto}
    {@render option(auto.name, t("page.rounds.ownLevel"), t("page.rounds.ownLevelNote"), {
      tone: "sun",
      icon: "people",
    })}
  {/if}
  {#if games.length > 1}
    <Choice
      label={t("page.settings.game")}
      options={[
        { value: "all" as const, label: t("page.rounds.anyGame") },
        ...games.map(({ name, title }) => ({ value: name, label: t(title) })),
      ]}
      value={game}
      onchange={(value) => (wanted = value)}
    />
  {/if}
  {#each levels as level (level)}
    <section class="stack tighter">
      <h3>{t("page.rounds.level", { level, title: t(levelTitle({ topic, level })) })}</h3>
      <div class="options">
        {#each shown.filter((each) => each.level === level) as each (each.name)}
          {@render option(each.name, t(each.title), t(GAMES[each.game].title), GAMES[each.game])}
        {/each}
      </div>
    </section>
  {/each}
</Dialog>

<style>
  .options {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 14rem), 1fr));
    gap: 0.4rem;
  }
  button {
    padding: 0.45rem 0.6rem;
    border: 0.125rem solid transparent;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: min(1em, 6.5vw);
    line-height: 1.15;
    text-align: start;
  }
  button:hover,
  button[aria-current] {
    border-color: var(--outline);
  }
  span {
    min-width: 0;
  }
  h3 {
    font-size: 1em;
  }
</style>
