<script lang="ts">
  import type { Group } from "@numberhall/protocol";
  import { untrack } from "svelte";
  import { nameText } from "../../app/names.ts";
  import { Query } from "../../app/requests.svelte.ts";
  import { t } from "../../app/text.ts";
  import PlayerName from "../../ui/PlayerName.svelte";
  import { memberIn } from "./group.ts";

  let { group }: { group: Group } = $props();
  let playerId = $state(
    untrack(() => (group.you.may.includes("teach") && group.season.rows[0]?.playerId) || group.you.playerId),
  );
  const id = $derived(group.id);
  const latestMatch = $derived(group.matches[0]?.id);

  const query = new Query((client) => {
    void latestMatch;
    return client.request("group:rivals", { id, playerId });
  });
  const rivals = $derived(query.answer && (query.answer.ok ? query.answer.rivals : []));
</script>

<section class="card stack">
  <h2>{t("page.season.rivals")}</h2>
  <select class="field" bind:value={playerId} aria-label={t("page.season.whose")}>
    {#each group.members as member (member.playerId)}<option value={member.playerId}>
        {nameText(member.name)}
      </option>{/each}
  </select>
  {#if rivals?.length === 0}<p class="muted">{t("page.season.noRivals")}</p>{/if}
  <ul class="bare stack" aria-label={t("page.season.rivals")}>
    {#each rivals ?? [] as { playerId: rival, won, drew, lost } (rival)}
      <li class="row apart">
        <PlayerName player={memberIn(group, rival)} />
        <b>{t("page.season.record", { won, drew, lost })}</b>
        <span class="split" aria-hidden="true">
          <i style:flex={won} style:background="var(--mint)"></i>
          <i style:flex={drew} style:background="var(--faint)"></i>
          <i style:flex={lost} style:background="var(--coral)"></i>
        </span>
      </li>
    {/each}
  </ul>
</section>

<style>
  li {
    gap: 0.25rem 0.6rem;
  }
  .split {
    display: flex;
    width: 100%;
    height: 0.7rem;
    overflow: hidden;
    border: var(--border);
    border-radius: 1rem;
  }
</style>
