<script lang="ts">
  import { t } from "../../app/text.ts";
  import { GAMES } from "../../games/registry.ts";
  import ConfirmButton from "../../ui/ConfirmButton.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import type { Operator } from "./operator.svelte.ts";

  let { operator }: { operator: Operator } = $props();
  let typed = $state("");
</script>

{#snippet closer(code: string, label: string)}
  <ConfirmButton
    size="small"
    aria-label={label}
    warning={t("page.admin.closeWarning", { code })}
    sure={t("page.admin.closeSure")}
    onconfirm={() => operator.rule("close-room", { code }, t("page.admin.closed"))}
  >
    {t("page.admin.close")}
  </ConfirmButton>
{/snippet}

<section class="card stack">
  <h2>{t("page.admin.rooms")}</h2>
  {#if !operator.rooms}
    <Waiting>{t("page.loading.waiting")}</Waiting>
  {:else if operator.rooms.length === 0}
    <p class="muted">{t("page.admin.noRooms")}</p>
  {:else}
    <ul class="bare stack" aria-label={t("page.admin.rooms")}>
      {#each operator.rooms as { code, game, hostName, present } (code)}
        <li class="inline apart">
          <p>
            <b>{code}</b>
            <small class="muted">
              {t("page.admin.room", { game: t(GAMES[game].title), present, host: hostName })}
            </small>
          </p>
          {@render closer(code, t("page.admin.closeNamed", { code }))}
        </li>
      {/each}
    </ul>
  {/if}
  <div class="inline apart">
    <input
      class="field"
      aria-label={t("page.admin.anyCode")}
      placeholder={t("page.admin.anyCode")}
      autocomplete="off"
      bind:value={typed}
    />
    {#if typed.trim()}{@render closer(typed.trim(), t("page.admin.close"))}{/if}
  </div>
</section>

<style>
  b {
    display: block;
  }
</style>
