<!-- @component Every way into a room: its address and code, a QR code, and a link to share. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { t } from "../app/text.ts";
  import Button from "../ui/Button.svelte";
  import { container } from "../ui/container.ts";
  import { copy } from "../ui/copy.ts";
  import CopyButton from "../ui/CopyButton.svelte";
  import QrCode from "../ui/QrCode.svelte";
  import Sentence from "../ui/Sentence.svelte";
  import { address, RoomInvite } from "./address.svelte.ts";
  import JoinHelp from "./JoinHelp.svelte";
  import Locked from "./Locked.svelte";
  import { isShut } from "./players.ts";
  import RoomCode from "./RoomCode.svelte";

  let { room }: { room: Room } = $props();
  const { code } = $derived(room);
  const invite = new RoomInvite(() => room);
  const { link, groupCode } = $derived(invite);

  async function share(): Promise<void> {
    await navigator.share({ title: t("page.invite.shareTitle"), url: link }).catch(({ name }: Error) => {
      // Closing the share sheet rejects too, and needs no answer.
      if (name !== "AbortError") copy(link, t("page.invite.copied"));
    });
  }
</script>

{#if isShut(room)}<Locked {room} />{:else}
  {#if room.options.admitOne}<p class="centred"><b>{t("page.invite.oneMore")}</b></p>{/if}
  <div class="invite" {@attach container}>
    <p><Sentence key="page.invite.joinAt" address={address.short} /></p>
    <div class="code"><RoomCode {code} size="min(12.2 * var(--cqi), 3.5rem)" /></div>
    <QrCode text={link} label={t("page.invite.qrCode", { link })} />
    <div class="ways">
      {#if "share" in navigator}<Button size="small" icon="right" onclick={share}>
          {t("page.invite.share")}
        </Button>{/if}
      <CopyButton size="small" text={link} done={t("page.invite.copied")} />
      <JoinHelp />
    </div>
    {#if groupCode}<p><Sentence key="page.invite.newcomer" code={groupCode} /></p>{/if}
  </div>
{/if}

<style>
  .invite {
    container-type: inline-size;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-evenly;
    gap: 0.6rem 1rem;
    text-align: center;
  }
  p,
  .code {
    width: 100%;
  }
  .code {
    margin-bottom: 0.4rem;
  }
  .ways {
    display: grid;
    gap: 0.6rem;
  }
  .invite > :global(svg),
  .ways {
    flex: 1 1 7rem;
    max-width: min(100%, 10rem);
  }
  /* On a phone the mode should be in sight below it. */
  @media (max-width: 30rem) {
    :global(main section) > .invite > :global(svg) {
      max-width: min(100%, 7.25rem);
    }
  }
</style>
