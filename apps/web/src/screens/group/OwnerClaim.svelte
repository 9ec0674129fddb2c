<!-- @component Where an owner's link leads. It asks who has opened it, so that an owner's second browser is no second member. -->
<script lang="ts">
  import type { Answer } from "@numberhall/protocol";
  import { nameText } from "../../app/names.ts";
  import { Query, Submission } from "../../app/requests.svelte.ts";
  import { router } from "../../app/router.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import NameForm from "../../components/NameForm.svelte";
  import PlayingAs from "../../components/PlayingAs.svelte";
  import Button from "../../ui/Button.svelte";
  import Page from "../../ui/Page.svelte";
  import Pending from "../../ui/Pending.svelte";

  let { id, key, ondone }: { id: string; key: string; ondone: () => void } = $props();
  let isNewcomer = $state(false);

  const query = new Query(async (client) => {
    const [link, seen] = await Promise.all([
      client.request("group:owners", { id, key }),
      client.request("group:get", { id }),
    ]);
    return link.ok ? { ...link, you: seen.ok ? seen.group.you : undefined } : link;
  });
  const link = $derived(query.answer?.ok ? query.answer : null);

  async function own(name: string): Promise<Answer<"group:own">> {
    const [done, owned] = [ondone, await session.client.request("group:own", { id, key, name })];
    if (!owned.ok) return owned;
    // A device does not keep a player who has no name.
    if (!session.name) session.setName(owned.group.you.name);
    done();
    return owned;
  }

  const choice = new Submission((name = "") => own(name));

  $effect(() => {
    if (link?.you?.owner) ondone();
  });
</script>

<Page title={t("page.group.owner.claimTitle")}>
  <section class="card stack centred">
    <h1><bdi translate="no">{link?.name ?? t("page.group.owner.claimTitle")}</bdi></h1>
    {#if !link}
      <Pending answer={query.answer} retry={query.reload} />
    {:else if session.hasCard}
      <p>{t("error.group.cardOnly")}</p>
      <Button tone="sun" icon="lock" onclick={() => session.device.signOut()}>
        {t("page.card.signOut")}
      </Button>
    {:else if link.you || isNewcomer || link.owners.length === 0}
      <p>{t("page.group.owner.claimNote")}</p>
      <NameForm action={t("page.group.owner.claim")} enter={own} />
    {:else}
      <p>{t("page.group.owner.who")}</p>
      {#each new Set(link.owners) as name (name)}
        <Button tone="sun" size="large" onclick={() => choice.run(name)}>
          {t("page.group.owner.iAm", { name: nameText(name) })}
        </Button>
      {/each}
      {#if choice.problem}<p class="problem" role="alert">{choice.problem}</p>{/if}
      <Button onclick={() => (isNewcomer = true)}>
        {t("page.group.owner.another", { kind: link.kind })}
      </Button>
      <PlayingAs />
    {/if}
    {#if isNewcomer}
      <Button tone="quiet" onclick={() => (isNewcomer = false)}>{t("page.group.owner.back")}</Button>
    {:else}
      <Button tone="quiet" onclick={() => router.go("", { replace: true })}>{t("page.nav.home")}</Button>
    {/if}
  </section>
</Page>
