<script lang="ts">
  import type { Fields } from "@numberhall/protocol";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";

  let groups = $state.raw<Fields<"group:list">["groups"]>([]);

  async function load(): Promise<void> {
    const { client } = session;
    const answer = await client.request("group:list", {});
    if (client === session.client) groups = answer.ok ? answer.groups : [];
  }

  $effect(() => {
    groups = [];
    void load();
  });
</script>

<svelte:document onvisibilitychange={() => document.hidden || load()} />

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
</style>
