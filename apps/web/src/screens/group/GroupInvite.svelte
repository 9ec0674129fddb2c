<script lang="ts">
  import type { Group } from "@numberhall/protocol";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import { address, groupCodeText } from "../../components/address.svelte.ts";
  import ConfirmButton from "../../ui/ConfirmButton.svelte";
  import CopyButton from "../../ui/CopyButton.svelte";
  import QrCode from "../../ui/QrCode.svelte";

  let { group }: { group: Group } = $props();
  const { id, kind, code = "", you } = $derived(group);
  const link = $derived(`${address.root}/join/${code}`);
</script>

<section class="card stack centred tight" aria-label={t("page.group.invite.title", { kind })}>
  <h2>{t("page.group.invite.title", { kind })}</h2>
  <p>{t("page.group.invite.note", { kind, address: address.short })}</p>
  <b dir="ltr" translate="no">{groupCodeText(code)}</b>
  <QrCode text={link} label={t("page.invite.qrCode", { link })} width="10rem" />
  <p class="row centred">
    <CopyButton size="small" tone="sun" text={link} done={t("page.invite.copied")} />
    {#if you.may.includes("manage")}
      <ConfirmButton
        size="small"
        icon="again"
        warning={t("page.group.invite.replaceWarning")}
        sure={t("page.group.invite.replaceSure")}
        onconfirm={() => session.ask("group:replace-link", { id, link: "invite" })}
      >
        {t("page.group.invite.replace")}
      </ConfirmButton>
    {/if}
  </p>
</section>

<style>
  b {
    font-size: 1.8rem;
    letter-spacing: 0.08em;
  }
</style>
