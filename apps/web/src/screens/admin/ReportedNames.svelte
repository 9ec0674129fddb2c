<script lang="ts">
  import type { AdminOverview, PlayerRuling } from "@numberhall/protocol";
  import { dateText, t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";
  import ConfirmButton from "../../ui/ConfirmButton.svelte";
  import type { Operator } from "./operator.svelte.ts";

  let { operator, overview }: { operator: Operator; overview: AdminOverview } = $props();
  let newNames = $state<Record<string, string>>({});

  function rule(playerId: string, ruling: PlayerRuling): Promise<boolean> {
    const name = newNames[playerId]?.trim() || undefined;
    return operator.rule("player", { playerId, ruling, name }, t("page.admin.ruled", { ruling }));
  }

  function rename(event: SubmitEvent, playerId: string): void {
    event.preventDefault();
    void rule(playerId, "rename");
  }
</script>

<section class="card stack">
  <h2>{t("page.admin.reports")}</h2>
  {#if overview.reports.length === 0}
    <p class="muted">{t("page.admin.noReports")}</p>
  {:else}
    <ul class="bare stack" aria-label={t("page.admin.reports")}>
      {#each overview.reports as { playerId, name: firstName, laterName, namedByHost, code, count, at } (playerId)}
        {const name = $derived(firstName || t("page.admin.erased"))}
        {const when = $derived(dateText(at, { dateStyle: "medium", timeStyle: "short" }))}
        <li class="stack tight inset">
          <p>
            <b><bdi translate="no">{name}</bdi></b>
            <small class="muted">{t("page.admin.reported", { count, code: code ?? "none", when })}</small>
          </p>
          {#if laterName}<p>{t("page.admin.laterName", { name: laterName })}</p>{/if}
          {#if namedByHost}<p>{t("page.admin.namedByHost")}</p>{/if}
          <form class="inline" onsubmit={(event) => rename(event, playerId)}>
            <input
              class="field"
              aria-label={t("page.members.newName")}
              placeholder={t("page.admin.madeUp")}
              bind:value={newNames[playerId]}
            />
            <Button type="submit" size="small">{t("page.name.rename")}</Button>
          </form>
          <div class="row">
            <Button size="small" onclick={() => rule(playerId, "hide")}>{t("page.admin.hide")}</Button>
            <ConfirmButton
              size="small"
              warning={t("page.admin.eraseWarning", { name })}
              sure={t("page.admin.eraseSure")}
              onconfirm={() => rule(playerId, "erase")}
            >
              {t("page.admin.erase")}
            </ConfirmButton>
            <Button size="small" tone="quiet" onclick={() => rule(playerId, "dismiss")}>
              {t("page.admin.dismiss")}
            </Button>
          </div>
        </li>
      {/each}
    </ul>
  {/if}
  {#if overview.hidden.length > 0}
    <h3>{t("page.admin.hidden")}</h3>
    <ul class="bare" aria-label={t("page.admin.hidden")}>
      {#each overview.hidden as { playerId, name } (playerId)}
        <li class="row apart">
          <bdi translate="no">{name || playerId}</bdi>
          <Button size="small" tone="quiet" onclick={() => rule(playerId, "show")}>
            {t("page.admin.show")}
          </Button>
        </li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  b {
    display: block;
    font-size: 1.25rem;
  }
</style>
