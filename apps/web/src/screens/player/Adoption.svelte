<!-- @component Asks before this device becomes the player in a carry link. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { toast } from "../../app/notices.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import Button from "../../ui/Button.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import { carriedIn, type Carried } from "./carry-link.ts";

  let offered = $state.raw<Carried | null>(null);
  const close = (): void => void (offered = null);

  function readAddress(): void {
    if (!location.hash) return;
    offered = carriedIn(location.hash);
    // Out of the address bar at once, where it could be seen or shared.
    history.replaceState(null, "", location.pathname);
    if (!offered) toast("That link is not complete. Copy it again from your other device.");
  }

  function adopt({ token, name }: Carried): void {
    close();
    session.adopt(token, name);
    toast("Done. You are the same player on both devices.");
  }

  onMount(readAddress);
</script>

<svelte:window onhashchange={readAddress} />

{#if offered}
  {const carried = $derived(offered)}
  <Dialog title="Bring your player here?" onclose={close}>
    <p>
      This device will play as <b><bdi>{carried.name || "the player who made this link"}</bdi></b>. Say yes
      only if you made the link yourself: whoever made it can see and change all that you do as that player.
    </p>
    {#if session.name}
      <p class="problem">This device will forget <bdi>{session.name}</bdi>, who plays here now.</p>
    {/if}
    <Button tone="sun" onclick={() => adopt(carried)}>Yes, that's me</Button>
    <Button onclick={close}>No, leave it as it is</Button>
  </Dialog>
{/if}
