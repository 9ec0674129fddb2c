<!-- @component Leads a pupil to their other classes, and takes them there if they are no longer in this one. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { toast } from "../../../app/notices.svelte.ts";
  import { Query } from "../../../app/requests.svelte.ts";
  import { router } from "../../../app/router.svelte.ts";
  import { t } from "../../../app/text.ts";
  import Button from "../../../ui/Button.svelte";
  import Pending from "../../../ui/Pending.svelte";

  /** `refused` is given if the class or its room does not let them in, and is shown if they have nowhere else to go. */
  let { id, refused }: { id?: string; refused?: Snippet } = $props();
  const query = new Query((client) => client.request("group:list", {}));
  const others = $derived(query.data?.groups.filter((group) => group.id !== id) ?? []);

  $effect(() => {
    const latest = query.data?.groups.at(-1);
    if (!refused || !latest || query.data?.groups.some((group) => group.id === id)) return;
    toast(t("page.move.youAreIn", { name: latest.name }));
    router.go(`g/${latest.id}`, { replace: true });
  });
</script>

{#if refused}
  {#if query.answer}{@render refused()}{:else}<Pending />{/if}
{:else if others.length > 0}
  <p class="row">
    {t("page.move.alsoIn")}
    {#each others as { id: other, name, live } (other)}
      <Button href="g/{other}" size="small" tone="sky" icon="school">
        <bdi translate="no">{name}</bdi>
        {#if live}<span class="tag">{t("page.group.playingNow")}</span>{/if}
      </Button>
    {/each}
  </p>
{/if}
