<script lang="ts">
  import type { Group } from "@numberhall/protocol";
  import { toast } from "../../app/notices.svelte.ts";
  import { router } from "../../app/router.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { refusalText, sentences, t } from "../../app/text.ts";
  import { ownerKeys } from "../../components/owner-keys.svelte.ts";
  import Button from "../../ui/Button.svelte";
  import ConfirmButton from "../../ui/ConfirmButton.svelte";
  import FormDialog from "./FormDialog.svelte";

  let { group }: { group: Group } = $props();
  let name = $state<string | null>(null);
  const { id, kind, you } = $derived(group);
  const manages = $derived(you.may.includes("manage"));

  async function replaceOwnerLink(): Promise<void> {
    const answer = await session.ask("group:replace-link", { id, link: "owner" });
    if (!answer.ok) return;
    ownerKeys.hold(answer.group.id, answer.ownerKey ?? null);
    scrollTo(0, 0);
  }

  async function go(request: "group:leave" | "group:delete"): Promise<void> {
    const left = id;
    const answer = await session.client.request(request, { id });
    // A repeat of either finds the player already gone.
    if (!answer.ok && answer.error.code !== "not_member") return toast(refusalText(answer.error));
    ownerKeys.hold(left, null);
    router.go("");
  }
</script>

<section class="card stack" aria-label={t("page.settings.title")}>
  {#if manages}
    <Button icon="pencil" onclick={() => (name = group.name)}>{t("page.group.rename", { kind })}</Button>
    <ConfirmButton
      icon="lock"
      warning={t("page.group.owner.replaceWarning")}
      sure={t("page.group.invite.replaceSure")}
      onconfirm={replaceOwnerLink}
    >
      {t("page.group.owner.replace")}
    </ConfirmButton>
  {/if}
  {#if !you.owner || group.members.filter(({ owner }) => owner).length > 1}
    <ConfirmButton
      icon="left"
      warning={t("page.group.leaveWarning")}
      sure={t("page.group.leaveSure")}
      onconfirm={() => go("group:leave")}
    >
      {t("page.group.leave", { kind })}
    </ConfirmButton>
  {/if}
  {#if manages}
    <ConfirmButton
      tone="quiet"
      icon="erase"
      warning={sentences(
        t("page.group.deleteWarning", { name: group.name, kind }),
        group.members.some(({ card }) => card) && t("page.move.staysElsewhere"),
      )}
      sure={t("page.group.deleteSure")}
      onconfirm={() => go("group:delete")}
    >
      {t("page.group.delete", { kind })}
    </ConfirmButton>
  {/if}
</section>

{#if name !== null}
  <FormDialog
    title={t("page.group.rename", { kind })}
    action={t("page.name.rename")}
    send={() => session.client.request("group:rename", { id, name: name ?? "" })}
    onclose={() => (name = null)}
  >
    <label>{t("page.group.name", { kind })} <input class="field" bind:value={name} required /></label>
  </FormDialog>
{/if}
