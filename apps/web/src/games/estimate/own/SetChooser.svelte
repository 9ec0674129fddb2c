<!-- @component Chooses or writes the questions of a lesson's round. It opens on those that the round has, if it has any. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../../app/text.ts";
  import type { ChooserProps } from "../../game.ts";
  import { questionsIn } from "./link.ts";
  import { readyPart } from "./set.ts";
  import SetList from "./SetList.svelte";
  import { sets } from "./sets.svelte.ts";

  let { title, questions, onchoose }: ChooserProps = $props();
  let opening = $state<{ id?: number }>();

  // A lesson's questions may have been written on another device, and the editor works on this one's sets.
  $effect(() =>
    untrack(() => {
      const held = questionsIn(questions);
      opening = { id: held?.length ? sets.keep({ title, questions: held }) : undefined };
    }),
  );
</script>

{#if opening}
  <SetList
    openId={opening.id}
    action={(count) => t("page.lessons.own.use", { count })}
    onplay={(set) => onchoose(readyPart(set).questions)}
  />
{/if}
