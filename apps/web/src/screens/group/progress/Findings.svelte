<!-- @component What the grid asks of a teacher, the most pressing first. -->
<script lang="ts">
  import type { Group, Progress } from "@numberhall/protocol";
  import type { Topic } from "@numberhall/rules";
  import { t } from "../../../app/text.ts";
  import Button from "../../../ui/Button.svelte";
  import Finding from "./Finding.svelte";
  import { findingsOf, foremost } from "./findings.ts";
  import { byName } from "./topics.ts";

  interface Props {
    group: Group;
    progress: Progress;
    onopen: (playerId: string, topic: Topic) => void;
  }

  let { group, progress, onopen }: Props = $props();
  const findings = $derived(findingsOf(byName(progress.pupils)));
  const first = $derived(foremost(findings));
  const rest = $derived(findings.filter((each) => !first.includes(each)));
  const hasPlayed = $derived(progress.pupils.some(({ topics }) => Object.keys(topics).length > 0));
</script>

<section id="findings" class="stack tight" tabindex="-1" aria-label={t("page.findings.title")}>
  <h2>{t("page.findings.title")}</h2>
  {#each first as finding (finding.id)}
    <Finding {group} {progress} {finding} {onopen} />
  {:else}
    <div class="card stack tight">
      <p>{t(hasPlayed ? "page.findings.none" : "page.findings.notYet")}</p>
      <Button tone="sun" icon="play" href="g/{group.id}">{t("page.findings.toLessons")}</Button>
    </div>
  {/each}
  {#if rest.length > 0}
    <details>
      <summary>{t("page.findings.more", { count: rest.length })}</summary>
      <div class="stack">
        {#each rest as finding (finding.id)}<Finding {group} {progress} {finding} {onopen} />{/each}
      </div>
    </details>
  {/if}
</section>

<style>
  section {
    --gap: 0.8rem;
    scroll-margin-top: 0.5rem;
  }
</style>
