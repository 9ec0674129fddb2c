<!-- @component Where a group's invite link leads. -->
<script lang="ts">
  import type { Answer } from "@numberhall/protocol";
  import { router } from "../../app/router.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { refusalText, t } from "../../app/text.ts";
  import NameForm from "../../components/NameForm.svelte";
  import Button from "../../ui/Button.svelte";
  import Page from "../../ui/Page.svelte";
  import Pending from "../../ui/Pending.svelte";
  import Problem from "../../ui/Problem.svelte";

  let { code }: { code: string } = $props();
  let peek = $state.raw<Answer<"group:peek"> | null>(null);

  /** The room that the link was shown in, if any. */
  const room = location.hash.slice(1);
  const goIn = (id: string): void => router.go(room ? `r/${room}` : `g/${id}`, { replace: true });

  async function look(): Promise<void> {
    const { client } = session;
    const answer = await client.request("group:peek", { code });
    if (client !== session.client || router.route.screen !== "join-group") return;
    if (answer.ok && answer.id) goIn(answer.id);
    else peek = answer;
  }

  async function join(name: string): Promise<Answer<"group:join">> {
    const joined = await session.client.request("group:join", { code, name });
    if (joined.ok) goIn(joined.group.id);
    return joined;
  }

  $effect(() => void look());
</script>

<Page title={t("page.group.joinTitle")}>
  {#if !peek}
    <Pending />
  {:else if peek.ok}
    <section class="card stack centred">
      <h1>{t("page.join.invited", { game: peek.name })}</h1>
      <p>{t("page.group.joinNote", { kind: peek.kind })}</p>
      <NameForm action={t("page.join.action")} enter={join} />
      {#if peek.kind === "class"}<Button tone="quiet" href="card">{t("page.card.have")}</Button>{/if}
    </section>
  {:else}
    <Problem title={refusalText(peek.error)} advice={t("page.group.askForLink")} />
  {/if}
</Page>
