<!-- @component Asks before this device becomes the player in a carry link. -->
<script lang="ts">
  import { LIMITS } from "@numberhall/protocol";
  import { onMount } from "svelte";
  import { toast } from "../../app/notices.svelte.ts";
  import { takeFragment } from "../../app/router.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Sentence from "../../ui/Sentence.svelte";
  import { carriedIn, type Carried } from "./carry-link.ts";

  let offered = $state.raw<Carried | null>(null);
  const close = (): void => void (offered = null);

  function readAddress(): void {
    const fragment = takeFragment();
    if (!fragment) return;
    offered = carriedIn(fragment);
    if (!offered) toast(t("page.player.adopt.incomplete"));
  }

  function adopt({ token, name }: Carried): void {
    close();
    session.device.switchTo({ token, name });
    toast(t("page.player.adopt.done"));
  }

  onMount(readAddress);
</script>

<svelte:window onhashchange={readAddress} />

{#if offered}
  {const carried = $derived(offered)}
  <Dialog title={t("page.player.adopt.title")} onclose={close}>
    <p>
      <Sentence key="page.player.adopt.playAs" named={carried.name !== ""}>
        {#snippet name()}<bdi translate="no">{carried.name}</bdi>{/snippet}
      </Sentence>
      {t("page.player.adopt.warning")}
    </p>
    {#if session.name}
      <p>
        <Sentence key="page.player.adopt.stays">
          {#snippet name()}<bdi translate="no">{session.name}</bdi>{/snippet}
        </Sentence>
      </p>
    {/if}
    {#if session.device.others.length + 1 < LIMITS.devicePlayers}
      <Button tone="sun" onclick={() => adopt(carried)}>{t("page.player.adopt.yes")}</Button>
    {:else}
      <p class="problem">{t("page.switchPlayer.full", { max: LIMITS.devicePlayers })}</p>
    {/if}
    <Button onclick={close}>{t("page.player.adopt.no")}</Button>
  </Dialog>
{/if}
