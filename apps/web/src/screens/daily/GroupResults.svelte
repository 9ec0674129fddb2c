<!-- @component How the members of one of the viewer's groups did in a Daily. -->
<script lang="ts">
  import { nameText } from "../../app/names.ts";
  import { session } from "../../app/session.svelte.ts";
  import { formatNumber, refusalText, t } from "../../app/text.ts";
  import RankedList from "../../components/RankedList.svelte";
  import Button from "../../ui/Button.svelte";
  import Choice from "../../ui/Choice.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Lazy from "../../ui/Lazy.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import type { DailyResults } from "./results.svelte.ts";

  let { results, onways }: { results: DailyResults; onways?: (playerId: string) => void } = $props();
  const { groups, group, inGroup, refusal } = $derived(results);
  const rows = $derived(
    (inGroup?.rows ?? []).map((row) => ({
      ...row,
      player: { id: row.playerId, name: row.name, bot: false },
    })),
  );
  let isCreating = $state(false);
</script>

{#if groups && group && !session.isCalm}
  <section class="card stack tight">
    <h2>
      <bdi translate="no">{group.name}</bdi>
      {#if inGroup}
        <small class="muted">
          {t("page.daily.group.played", { players: inGroup.players, members: inGroup.members })}
        </small>
      {/if}
    </h2>
    {#if groups.length > 1}
      <Choice
        label={t("page.group.yours")}
        hideLabel
        options={groups.map(({ id, name }) => ({ value: id, label: name }))}
        value={group.id}
        onchange={(id) => (results.groupId = id)}
      />
    {/if}
    {#if rows.length > 0}
      <RankedList label={t("page.daily.title")} {rows} youId={rows.find(({ you }) => you)?.playerId ?? ""}>
        {#snippet detail({ playerId, name, score, you, played })}
          {#if onways && played && !you}
            <Button
              size="small"
              aria-label={t("page.daily.group.ways", { name: nameText(name), score })}
              onclick={() => onways(playerId)}
            >
              {formatNumber(score)}<Icon name="right" />
            </Button>
          {:else}
            <b class="score">{formatNumber(score)}</b>
          {/if}
        {/snippet}
      </RankedList>
    {/if}
    {#if refusal}
      <p class="problem">{refusalText(refusal)}</p>
    {:else if !inGroup}
      <Waiting>{t("page.boards.fetching")}</Waiting>
    {:else if rows.every(({ you }) => you)}
      <p class="muted">{t("page.daily.group.nobody")}</p>
    {:else if onways && rows.some(({ played, you }) => played && !you)}
      <small class="muted">{t("page.daily.group.tap")}</small>
    {/if}
  </section>
{:else if groups && !session.hasCard}
  <section class="card stack tight centred">
    <p>{t("page.daily.group.none")}</p>
    <Button icon="people" onclick={() => (isCreating = true)}>{t("page.group.new")}</Button>
  </section>
{/if}
{#if isCreating}
  <Dialog title={t("page.group.new")} onclose={() => (isCreating = false)}>
    <Lazy load={() => import("../group/NewGroup.svelte")} props={{}} />
  </Dialog>
{/if}

<style>
  .score {
    padding-inline: 0.5rem;
    font-size: 1.25rem;
  }
</style>
