<script lang="ts">
  import type { GroupSummary } from "@numberhall/protocol";
  import { t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";

  let { groups }: { groups: readonly (GroupSummary & { live: boolean })[] } = $props();
</script>

{#if groups.length > 0}
  <ul class="bare row centred" aria-label={t("page.group.yours")}>
    {#each groups as { id, name, kind, live } (id)}
      <li>
        <Button href="g/{id}" tone="sky" icon={kind === "class" ? "school" : "people"}>
          <bdi translate="no">{name}</bdi>
          {#if live}<span class="tag">{t("page.group.playingNow")}</span>{/if}
        </Button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  li {
    display: grid;
    flex: 1 1 auto;
    min-width: 0;
  }
  li :global(a) {
    flex-wrap: wrap;
  }
</style>
