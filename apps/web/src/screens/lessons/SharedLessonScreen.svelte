<!-- @component Where a lesson's link leads: the whole lesson to be read, and the way to add it to one's own. -->
<script lang="ts">
  import { toast } from "../../app/notices.svelte.ts";
  import { Query } from "../../app/requests.svelte.ts";
  import { router } from "../../app/router.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { refusalText, t } from "../../app/text.ts";
  import { loadAuthoring } from "../../games/registry.ts";
  import Button from "../../ui/Button.svelte";
  import CopyButton from "../../ui/CopyButton.svelte";
  import Loading from "../../ui/Loading.svelte";
  import Page from "../../ui/Page.svelte";
  import Pending from "../../ui/Pending.svelte";
  import Problem from "../../ui/Problem.svelte";
  import { savingRequest, type LessonDraft } from "./draft.ts";
  import LessonOutline from "./LessonOutline.svelte";
  import { lessonIn } from "./link.ts";

  let fragment = $state(location.hash.slice(1));
  let problem = $state("");
  const groups = new Query((client) => client.request("group:list", {}));
  /** Any of their classes will do, since a lesson is its teacher's and not a class's. */
  const taught = $derived(groups.data?.groups.findLast(({ may }) => may.includes("teach")));

  async function add(id: string, draft: LessonDraft): Promise<void> {
    const answer = await session.client.request("group:save-lesson", savingRequest(id, draft));
    if (!answer.ok) return void (problem = refusalText(answer.error));
    toast(t("page.lessons.saved"));
    router.go(`g/${id}/lessons`, { replace: true });
  }
</script>

<svelte:window onhashchange={() => (fragment = location.hash.slice(1))} onfocus={groups.reload} />

<Page title={t("page.lessons.share.received")}>
  <Loading load={loadAuthoring}>
    {#snippet children({ List, arePlayable })}
      {const draft = $derived(lessonIn(fragment, arePlayable))}
      {#if typeof draft === "string"}
        <Problem
          title={t("page.lessons.share.bad")}
          advice={t("page.lessons.share.problem", { problem: draft })}
        />
      {:else}
        <section class="card stack">
          <header class="stack tighter centred">
            <small class="muted">{t("page.lessons.share.received")}</small>
            <h1 translate="no"><bdi>{draft.title}</bdi></h1>
            {#if draft.aim}<p><bdi>{draft.aim}</bdi></p>{/if}
          </header>
          <LessonOutline lesson={{ ...draft, ownCounts: draft.own.map(({ length }) => length) }} />
          {#if draft.own.length > 0}{#key draft}<List questions={draft.own.flat()} />{/key}{/if}
          {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
          {#if taught}
            <Button tone="sun" size="large" icon="plus" onclick={() => add(taught.id, draft)}>
              {t("page.lessons.share.add")}
            </Button>
            <small class="muted centred">{t("page.lessons.everywhere")}</small>
          {:else if groups.data}
            <p class="inset">
              {t("page.lessons.share.noClass", {
                list: t("page.lessons.all"),
                button: t("page.lessons.share.paste"),
              })}
            </p>
            <CopyButton tone="sun" text={location.href} done={t("page.sets.copied")} />
            <Button href="./">{t("page.nav.home")}</Button>
          {:else}
            <Pending answer={groups.answer} retry={groups.reload} />
          {/if}
        </section>
      {/if}
    {/snippet}
  </Loading>
</Page>

<style>
  h1 {
    font-size: 1.6rem;
    overflow-wrap: anywhere;
  }
</style>
