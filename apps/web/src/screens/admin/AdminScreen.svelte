<script lang="ts">
  import { Submission } from "../../app/requests.svelte.ts";
  import { t } from "../../app/text.ts";
  import { GAMES } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import ConfirmButton from "../../ui/ConfirmButton.svelte";
  import Page from "../../ui/Page.svelte";
  import Pending from "../../ui/Pending.svelte";
  import { Operator } from "./operator.svelte.ts";
  import ReportedNames from "./ReportedNames.svelte";
  import WordList from "./WordList.svelte";

  const operator = new Operator();
  let token = $state("");
  let typedCode = $state("");
  const form = new Submission(() => operator.signIn(token));
</script>

{#snippet closeButton(code: string, label: string)}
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

<Page title={t("page.admin.title")} wide={operator.overview !== null}>
  {#if operator.overview}
    <div class="row apart">
      <h1>{t("page.admin.title")}</h1>
      <Button size="small" icon="again" onclick={() => operator.refresh()}>{t("page.admin.refresh")}</Button>
    </div>
    <div class="columns">
      <div class="stack">
        <ReportedNames {operator} overview={operator.overview} />
        <section class="card stack">
          <h2>{t("page.admin.rooms")}</h2>
          {#if !operator.rooms}
            <Pending />
          {:else if operator.rooms.length === 0}
            <p class="muted">{t("page.admin.noRooms")}</p>
          {:else}
            <ul class="bare stack" aria-label={t("page.admin.rooms")}>
              {#each operator.rooms as { code, game, hostName, present } (code)}
                <li class="inline apart">
                  <p>
                    <b class="block">{code}</b>
                    <small class="muted">
                      {t("page.admin.room", { game: t(GAMES[game].title), present, host: hostName })}
                    </small>
                  </p>
                  {@render closeButton(code, t("page.admin.closeNamed", { code }))}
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
              bind:value={typedCode}
            />
            {#if typedCode.trim()}{@render closeButton(typedCode.trim(), t("page.admin.close"))}{/if}
          </div>
        </section>
      </div>
      <div class="stack">
        <WordList {operator} ruling="block" words={operator.overview.blocked} />
        <WordList {operator} ruling="allow" words={operator.overview.allowed} />
      </div>
    </div>
  {:else}
    <form class="card stack" onsubmit={form.submit}>
      <h1>{t("page.admin.title")}</h1>
      <label>
        {t("page.admin.token")}
        <input class="field" type="password" autocomplete="current-password" required bind:value={token} />
      </label>
      {#if form.problem}<p class="problem" role="alert">{form.problem}</p>{/if}
      <Button type="submit" tone="sun">{t("page.admin.signIn")}</Button>
    </form>
  {/if}
</Page>

<style>
  .columns {
    overflow-wrap: anywhere;
  }
  .columns :global(button) {
    overflow-wrap: normal;
  }
</style>
