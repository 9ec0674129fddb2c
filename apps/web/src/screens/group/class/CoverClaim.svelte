<!-- @component Where a cover link leads. It asks for the name that the class and its teacher will see. -->
<script lang="ts">
  import type { Answer } from "@numberhall/protocol";
  import { Query } from "../../../app/requests.svelte.ts";
  import { router } from "../../../app/router.svelte.ts";
  import { session } from "../../../app/session.svelte.ts";
  import { refusalText, t } from "../../../app/text.ts";
  import NameForm from "../../../components/NameForm.svelte";
  import Button from "../../../ui/Button.svelte";
  import Page from "../../../ui/Page.svelte";
  import Pending from "../../../ui/Pending.svelte";
  import Problem from "../../../ui/Problem.svelte";
  import { whenText } from "../group.ts";

  let { id, key, ondone }: { id: string; key: string; ondone: () => void } = $props();
  const query = new Query((client) => client.request("group:peek-cover", { id, key }));
  const { answer } = $derived(query);

  function finish(): void {
    const page = `g/${id}`;
    ondone();
    router.go(page, { replace: true });
  }

  async function cover(name: string): Promise<Answer<"group:cover">> {
    const entered = await session.client.request("group:cover", { id, key, name });
    if (entered.ok) finish();
    return entered;
  }

  $effect(() => {
    if (answer?.ok && answer.isMember) finish();
    // A pupil must not find the key again by going back, or after signing out.
    if (answer?.ok === false && answer.error.reason === "error.group.coverPupil")
      history.replaceState(null, "");
  });
</script>

<Page title={t("page.cover.title")}>
  {#if answer?.ok}
    <section class="card stack centred">
      <h1><bdi translate="no">{answer.name}</bdi></h1>
      <p>{t("page.cover.invited", { until: whenText(answer.until) })}</p>
      <NameForm action={t("page.cover.accept")} enter={cover} />
      <small class="muted">{t("page.cover.ownDevice")}</small>
    </section>
  {:else if answer && answer.error.code !== "unavailable"}
    <Problem title={refusalText(answer.error)}>
      <Button tone="sun" onclick={() => router.go("", { replace: true })}>{t("page.nav.home")}</Button>
    </Problem>
  {:else}
    <Pending {answer} retry={query.reload} />
  {/if}
</Page>
