<script lang="ts">
  import { LINE_LEVELS, LINE_TOPICS, MOST_QUESTIONS } from "@numberhall/rules/estimate";
  import { t } from "../../app/text.ts";
  import { configure } from "../../components/configure.ts";
  import LevelChoice from "../../components/LevelChoice.svelte";
  import Stepper from "../../ui/Stepper.svelte";
  import Switch from "../../ui/Switch.svelte";
  import type { SettingsProps } from "../game.ts";
  import Kinds from "./Kinds.svelte";
  import OwnQuestions from "./own/OwnQuestions.svelte";

  let { room, more, change }: SettingsProps<"estimate"> = $props();
  const { kinds, topic, level, bets, questions } = $derived(room.settings);
  const isOwn = $derived(kinds.includes("own"));

  function stepQuestions(step: (from: number) => number): unknown {
    return configure((now) =>
      now.game === "estimate"
        ? { settings: { ...now.settings, questions: step(now.settings.questions) } }
        : {},
    );
  }
</script>

{#snippet levels()}
  {#if kinds.includes("line") || kinds.includes("dots")}
    <LevelChoice levels={LINE_LEVELS} value={level} onchange={(chosen) => change({ level: chosen })} />
  {/if}
{/snippet}

{#if more}
  <Kinds {room} {change} />
  {#if kinds.includes("line")}
    <div class="field-row">
      <label>
        {t("page.estimate.settings.topic")}
        <select
          class="field"
          value={topic ?? "any"}
          onchange={({ currentTarget }) =>
            change({ topic: LINE_TOPICS.find((each) => each === currentTarget.value) })}
        >
          {#each ["any", ...LINE_TOPICS] as topic (topic)}
            <option value={topic}>{t("page.estimate.topic", { topic })}</option>
          {/each}
        </select>
      </label>
    </div>
  {/if}
  {#if isOwn}{@render levels()}{/if}
  <Stepper
    label={t("page.estimate.settings.questions")}
    value={questions}
    min={1}
    max={MOST_QUESTIONS}
    onstep={stepQuestions}
  />
  <Switch
    label={t("page.estimate.settings.bets")}
    note={t("page.estimate.settings.betsNote")}
    checked={bets}
    onchange={(on) => change({ bets: on })}
  />
{:else if isOwn}
  <OwnQuestions {room} {change} />
{:else}
  {@render levels()}
{/if}
