<!-- @component Every way into a room. Its parts (address, RoomCode, QrCode, JoinHelp) also work alone. -->
<script lang="ts">
  import Button from "../ui/Button.svelte";
  import { copyText } from "../ui/copy-text.ts";
  import QrCode from "../ui/QrCode.svelte";
  import { address } from "./address.svelte.ts";
  import JoinHelp from "./JoinHelp.svelte";
  import RoomCode from "./RoomCode.svelte";

  let { code }: { code: string } = $props();
  const link = $derived(address.linkTo(code));

  async function share(): Promise<void> {
    // Closing the share sheet rejects, and needs no answer.
    await navigator.share({ title: "Come and play Numberhall", url: link }).catch(() => undefined);
  }
</script>

<div class="invite">
  <p>Join at <b>{address.short}</b> with the code</p>
  <div class="code"><RoomCode {code} /></div>
  <QrCode text={link} label="QR code for {link}" />
  <div class="ways">
    {#if "share" in navigator}<Button size="small" icon="right" onclick={share}>Share</Button>{/if}
    <Button size="small" icon="copy" onclick={() => copyText(link, "Link copied. Send it to your friends.")}>
      Copy link
    </Button>
    <JoinHelp />
  </div>
</div>

<style>
  .invite {
    container-type: inline-size;
    display: grid;
    grid-template-columns: minmax(0, 10rem) minmax(8rem, 10rem);
    align-items: center;
    justify-content: space-evenly;
    gap: 0.6rem 1rem;
    text-align: center;
  }
  p,
  .code {
    grid-column: 1 / -1;
    justify-self: center;
    width: 100cqi;
  }
  .code {
    margin-bottom: 0.4rem;
    font-size: min(12.2cqi, 3.5rem);
    line-height: 1;
  }
  .ways {
    display: grid;
    gap: 0.6rem;
  }
</style>
