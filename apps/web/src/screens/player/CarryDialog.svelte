<script lang="ts">
  import { t } from "../../app/text.ts";
  import { address } from "../../components/address.svelte.ts";
  import Button from "../../ui/Button.svelte";
  import { copyText } from "../../ui/copy-text.ts";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import QrCode from "../../ui/QrCode.svelte";
  import { carryLink, type Carried } from "./carry-link.ts";

  let { player, onclose }: { player: Carried; onclose: () => void } = $props();
  const link = $derived(carryLink(address.root, player));
  // The link stays hidden until another tap, since this page may be on a projector.
  let revealed = $state(false);
</script>

<Dialog title={t("page.player.carry.title")} {onclose}>
  <p class="problem">
    <Icon name="lock" />
    {t("page.player.carry.secret")}
  </p>
  {#if revealed}
    <div class="code"><QrCode text={link} label={t("page.player.carry.qrCode")} /></div>
    <label>
      {t("page.player.carry.scan")}
      <input
        class="field"
        dir="ltr"
        readonly
        value={link}
        onfocus={(event) => event.currentTarget.select()}
      />
    </label>
  {/if}
  <Button
    tone="sun"
    icon={revealed ? "copy" : undefined}
    onclick={() => (revealed ? copyText(link, t("page.player.carry.copied")) : (revealed = true))}
  >
    {revealed ? t("page.copy.link") : t("page.player.carry.reveal")}
  </Button>
</Dialog>

<style>
  .code {
    width: min(100%, 14rem);
    margin-inline: auto;
  }
</style>
