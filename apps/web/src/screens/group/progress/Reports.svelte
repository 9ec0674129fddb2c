<!-- @component Pages for a parents' evening, for the whole class or for one pupil. -->
<script lang="ts">
  import type { Group } from "@numberhall/protocol";
  import { t } from "../../../app/text.ts";
  import Button from "../../../ui/Button.svelte";
  import Headline from "../../../ui/Headline.svelte";
  import Pending from "../../../ui/Pending.svelte";
  import PrintButton from "../PrintButton.svelte";
  import { liveProgress } from "./live-progress.svelte.ts";
  import ParentPage from "./ParentPage.svelte";
  import { byName } from "./topics.ts";

  let { group, playerId }: { group: Group; playerId?: string } = $props();
  const live = liveProgress(() => group);
  const progress = $derived(live.current);
  const pupils = $derived(
    byName(progress?.pupils ?? []).filter((each) => !playerId || each.playerId === playerId),
  );
</script>

{#if progress}
  <section class="card stack tight centred unprinted">
    <Headline>{t("page.parents.title")}</Headline>
    <p>{t("page.parents.about", { count: pupils.length })}</p>
    <p class="row centred">
      {#if pupils.length > 0}<PrintButton />{/if}
      <Button icon="left" href="g/{group.id}/progress{playerId ? `/${playerId}` : ''}">
        {t("page.group.part", { part: "progress" })}
      </Button>
    </p>
  </section>
  <div>
    {#each pupils as pupil (pupil.playerId)}<ParentPage className={group.name} {pupil} {progress} />{/each}
  </div>
{:else}
  <Pending answer={live.query.answer} retry={live.query.reload} />
{/if}

<style>
  @media print {
    .unprinted {
      display: none;
    }
  }
</style>
