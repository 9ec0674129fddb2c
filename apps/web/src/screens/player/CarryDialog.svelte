<script lang="ts">
  import { address } from "../../components/address.svelte.ts";
  import Button from "../../ui/Button.svelte";
  import { copyText } from "../../ui/copy-text.ts";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import QrCode from "../../ui/QrCode.svelte";
  import { carryLink, type Carried } from "./carry-link.ts";

  let { player, onclose }: { player: Carried; onclose: () => void } = $props();
  const link = $derived(carryLink(address.root, player));
  // One more tap, since this page may be on a projector.
  let revealed = $state(false);
</script>

<Dialog title="Play on another device" {onclose}>
  <p class="problem">
    <Icon name="lock" /> This link is a secret, like a password. Anyone who has it can play as you, rename you or
    erase you.
  </p>
  {#if revealed}
    <div class="code"><QrCode text={link} label="QR code of your secret link" /></div>
    <label>
      Scan it with your other device, or open this link there
      <input class="field" readonly value={link} onfocus={(event) => event.currentTarget.select()} />
    </label>
  {/if}
  <Button
    tone="sun"
    icon={revealed ? "copy" : undefined}
    onclick={() => (revealed ? copyText(link, "Link copied. Keep it to yourself.") : (revealed = true))}
  >
    {revealed ? "Copy link" : "Nobody is looking: show it"}
  </Button>
</Dialog>

<style>
  .code {
    width: min(100%, 14rem);
    margin-inline: auto;
  }
</style>
