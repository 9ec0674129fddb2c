<script lang="ts">
  import { nameText } from "../app/names.ts";
  import { session } from "../app/session.svelte.ts";
  import { t } from "../app/text.ts";
  import Button from "../ui/Button.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Lazy from "../ui/Lazy.svelte";
  import Sentence from "../ui/Sentence.svelte";
  import SignOut from "./SignOut.svelte";

  let switching = $state(false);
  const close = (): void => void (switching = false);
  const hasCard = $derived(session.device.player?.card);
  const known = $derived(session.name || session.device.player?.alias);
</script>

{#if known || session.device.others.length > 0}
  <p class="centred">
    {#if known}
      <Sentence key={hasCard ? "page.name.signedInAs" : "page.name.playingAs"}>
        {#snippet name()}<bdi translate="no">{nameText(known)}</bdi>{/snippet}
      </Sentence>
    {:else}{t("page.switchPlayer.playedBefore")}{/if}
    {#if hasCard}<SignOut />{:else}
      <Button tone="quiet" size="small" onclick={() => (switching = true)}>
        {t("page.switchPlayer.title")}
      </Button>{/if}
  </p>
{/if}

{#if switching}
  <Dialog title={t("page.switchPlayer.title")} onclose={close}>
    <Lazy load={() => import("./SwitchPlayer.svelte")} props={{ onswitched: close }} />
  </Dialog>
{/if}
