<!-- @component Urges an owner to keep their new link, until they say that they have. -->
<script lang="ts">
  import type { Group } from "@numberhall/protocol";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import { address } from "../../components/address.svelte.ts";
  import { ownerKeys } from "../../components/owner-keys.svelte.ts";
  import Button from "../../ui/Button.svelte";
  import ConfirmButton from "../../ui/ConfirmButton.svelte";
  import CopyButton from "../../ui/CopyButton.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { saveFile } from "../../ui/save-file.ts";

  let { group }: { group: Group } = $props();
  const id = $derived(group.id);
  const key = $derived(ownerKeys.of(id));
  const link = $derived(`${address.root}/g/${id}#${key}`);

  // Another browser may have replaced the link, and nobody should be urged to keep one that is dead.
  $effect(() => {
    const held = { id, key: key ?? "" };
    if (!held.key) return;
    void session.client.request("group:owners", held).then((answer) => {
      const isDead = !answer.ok && answer.error.code === "not_found";
      if (isDead && ownerKeys.of(held.id) === held.key) ownerKeys.hold(held.id, null);
    });
  });

  function save(): void {
    const text = t("page.group.owner.file", { name: group.name, link });
    saveFile(new Blob([text], { type: "text/plain" }), t("page.group.owner.fileName"));
  }
</script>

{#if key}
  <section class="card stack tight" aria-label={t("page.group.owner.link")}>
    <h2><Icon name="lock" /> {t("page.group.owner.keep")}</h2>
    <p>{t("page.group.owner.why", { kind: group.kind })}</p>
    <div class="row">
      <CopyButton size="small" tone="sun" text={link} done={t("page.group.owner.copied")} />
      <Button size="small" icon="download" onclick={save}>{t("page.group.owner.save")}</Button>
      <ConfirmButton
        size="small"
        icon="check"
        warning={t("page.group.owner.keptWarning")}
        sure={t("page.group.owner.keptSure")}
        onconfirm={() => ownerKeys.hold(id, null)}
      >
        {t("page.group.owner.kept")}
      </ConfirmButton>
    </div>
  </section>
{/if}

<style>
  section {
    border-style: dashed;
  }
</style>
