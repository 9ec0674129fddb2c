<script lang="ts">
  import type { Group } from "@numberhall/protocol";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import { address, groupCodeText } from "../../components/address.svelte.ts";
  import Button from "../../ui/Button.svelte";
  import ConfirmButton from "../../ui/ConfirmButton.svelte";
  import { copyText } from "../../ui/copy-text.ts";
  import QrCode from "../../ui/QrCode.svelte";

  let { group }: { group: Group } = $props();
  const { id, kind, code = "", you } = $derived(group);
  const link = $derived(`${address.root}/join/${code}`);
</script>

<section class="card stack centred tight" aria-label={t("page.group.invite.title", { kind })}>
  <h2>{t("page.group.invite.title", { kind })}</h2>
  <p>{t("page.group.invite.note", { kind, address: address.short })}</p>
  <b dir="ltr" translate="no">{groupCodeText(code)}</b>
  <div><QrCode text={link} label={t("page.invite.qrCode", { link })} /></div>
  <p class="row centred">
    <Button size="small" tone="sun" icon="copy" onclick={() => copyText(link, t("page.invite.copied"))}>
      {t("page.copy.link")}
    </Button>
    {#if you.owner}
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
  div {
    width: 10rem;
    margin-inline: auto;
  }
</style>
