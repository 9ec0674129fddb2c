<script lang="ts">
  import { Submission } from "../../app/requests.svelte.ts";
  import { t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";
  import Page from "../../ui/Page.svelte";
  import LiveRooms from "./LiveRooms.svelte";
  import { Operator } from "./operator.svelte.ts";
  import ReportedNames from "./ReportedNames.svelte";
  import WordList from "./WordList.svelte";

  const operator = new Operator();
  let token = $state("");
  const form = new Submission(() => operator.signIn(token));
</script>

<Page title={t("page.admin.title")} wide={operator.overview !== null}>
  {#if operator.overview}
    <div class="row apart">
      <h1>{t("page.admin.title")}</h1>
      <Button size="small" icon="again" onclick={() => operator.refresh()}>{t("page.admin.refresh")}</Button>
    </div>
    <div class="columns">
      <div class="stack">
        <ReportedNames {operator} overview={operator.overview} />
        <LiveRooms {operator} />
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
