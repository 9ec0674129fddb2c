<!-- @component Steps through any player's way, or the shortest. -->
<script lang="ts">
  import { resultOf } from "@numberhall/rules/target";
  import { t } from "../../../app/text.ts";
  import FairnessCheck from "../../../components/fairness/FairnessCheck.svelte";
  import Picker from "../../../components/replay/Picker.svelte";
  import StepControls from "../../../components/replay/StepControls.svelte";
  import type { ReplayProps } from "../../game.ts";
  import Goal from "../Goal.svelte";
  import Playback from "../Playback.svelte";
  import { scoreOf } from "../wording.ts";
  import { recheck } from "./fairness.ts";

  let { round, playerOf, youId }: ReplayProps<"target"> = $props();
  const { tiles, target, best, players } = $derived(round);
  const ways = $derived([
    ...players.map((way) => ({ ...way, name: playerOf(way.playerId).name })),
    { steps: best, value: target, playerId: "", name: t("page.target.shortest") },
  ]);
  let chosen = $derived(ways.find(({ playerId }) => playerId === youId) ?? ways[0]);
  let step = $state(0);
  const caption = $derived.by(() => {
    const last = chosen?.steps[step - 1];
    const value = last && resultOf(last);
    if (!value) return chosen?.name ?? "";
    return value === target
      ? t("page.target.verdict", { verdict: "hit" })
      : t("page.target.review.missed", { value, distance: Math.abs(value - target), low: value < target });
  });
</script>

{#if chosen}
  {const { steps } = $derived(chosen)}
  <section class="card stack tight">
    <Picker
      label={t("page.target.review.whose")}
      items={ways}
      nameOf={(way) => `${way.name} · ${scoreOf(target, way)}`}
      bind:chosen={() => chosen, (way) => ([chosen, step] = [way, 0])}
    />
    <h2><Goal value={target} /></h2>
    {#key chosen}<Playback
        {tiles}
        {target}
        {steps}
        taken={step}
        columns={Math.ceil(tiles.length / 2)}
      />{/key}
    <StepControls bind:step last={steps.length} {caption} />
  </section>
{/if}
<FairnessCheck fairness={recheck(round, players)} />
