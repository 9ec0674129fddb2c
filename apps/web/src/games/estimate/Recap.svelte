<!-- @component A finished question in a small picture: every marker as a dot, one of them as a character, and the truth. -->
<script lang="ts">
  import type { Reveal } from "@numberhall/rules/estimate";
  import { sentences, t } from "../../app/text.ts";
  import type { Named } from "../../components/players.ts";
  import Avatar from "../../ui/Avatar.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Axis from "./Axis.svelte";
  import { shareOf } from "./numbers.ts";
  import Truth from "./Truth.svelte";
  import { placeText, questionText, truthText } from "./wording.ts";

  interface Props {
    reveal: Reveal;
    /** Whom the question was about. */
    subject?: Named;
    /** The marker that stands out. Without a player it is nobody's. */
    marker?: { value: number; player?: Named };
    guided?: boolean;
  }

  let { reveal, subject, marker, guided }: Props = $props();
  const { question, answers, others, clue } = $derived(reveal);
  const values = $derived(new Set([...answers.map(({ value }) => value), ...others]));
  const label = $derived(
    sentences(
      truthText(reveal),
      marker &&
        t("page.estimate.marker.whose", {
          whose: "nobody",
          name: "",
          place: placeText(question, marker.value),
        }),
    ),
  );
</script>

<p class="inline">
  {#if subject}<Avatar player={subject} />{/if}
  <b><bdi>{clue === undefined ? questionText(question) : t("page.estimate.clue.quoted", { clue })}</bdi></b>
</p>
<div class="picture" role="img" aria-label={label}>
  <Axis {question} {guided}>
    <div class="flag"><Truth {reveal} /></div>
    {#each values as value (value)}<i style:left="{100 * shareOf(question, value)}%"></i>{/each}
    {#if marker}
      <span
        class={["marker middle", { blank: !marker.player }]}
        style:left="{100 * shareOf(question, marker.value)}%"
      >
        {#if marker.player}<Avatar player={marker.player} />{:else}<Icon name="person" />{/if}
      </span>
    {/if}
  </Axis>
</div>

<style>
  p {
    font-size: min(1em, 6vw);
    line-height: 1.15;
  }
  b {
    min-width: 0;
  }
  .picture {
    --flag-size: 1.05em;
    padding-top: 2.7em;
    font-size: min(0.85em, 4.5vw);
  }
  .flag {
    position: absolute;
    inset: -2.6em 0 0;
  }
  i,
  .marker {
    position: absolute;
    top: 50%;
    border-radius: 50%;
    translate: -50% -50%;
  }
  i {
    width: 0.75em;
    height: 0.75em;
  }
  i,
  .blank {
    border: 1px solid var(--edge);
    background: var(--grape);
  }
  .marker {
    z-index: 1;
    font-size: 0.9em;
  }
  .blank {
    width: 1.8em;
    height: 1.8em;
    color: var(--ink);
  }
</style>
