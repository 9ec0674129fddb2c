<script lang="ts">
  import type { Answer } from "@numberhall/protocol";
  import { takeFragment } from "../../app/router.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import NameForm from "../../components/NameForm.svelte";
  import Page from "../../ui/Page.svelte";
  import GroupPage from "./GroupPage.svelte";

  let { id }: { id: string } = $props();
  let ownerKey = $state(takeFragment());

  async function own(name: string): Promise<Answer<"group:own">> {
    const owned = await session.client.request("group:own", { id, key: ownerKey, name });
    if (owned.ok) ownerKey = "";
    return owned;
  }
</script>

<svelte:window onhashchange={() => (ownerKey = takeFragment())} />

{#if ownerKey}
  <Page title={t("page.group.owner.claimTitle")}>
    <section class="card stack centred">
      <h1>{t("page.group.owner.claimTitle")}</h1>
      <p>{t("page.group.owner.claimNote")}</p>
      <NameForm action={t("page.group.owner.claim")} enter={own} />
      <small class="muted">{t("page.group.owner.samePlayer", { carry: t("page.player.carry.title") })}</small>
    </section>
  </Page>
{:else}
  <GroupPage {id} />
{/if}
