<script lang="ts">
  import { takeFragment } from "../../app/router.svelte.ts";
  import GroupPage from "./GroupPage.svelte";
  import OwnerClaim from "./OwnerClaim.svelte";

  let { id }: { id: string } = $props();

  /** Until an owner's key is used, it waits in the history entry, which nobody sees and a reload keeps. */
  function waitingKey(): string | undefined {
    const given = takeFragment();
    if (given) history.replaceState({ ownerKey: given }, "");
    return (history.state as { ownerKey?: string } | null)?.ownerKey;
  }

  let ownerKey = $state(waitingKey());

  function dropKey(): void {
    history.replaceState(null, "");
    ownerKey = undefined;
  }
</script>

<svelte:window onpopstate={() => (ownerKey = waitingKey())} />

{#if ownerKey}<OwnerClaim {id} key={ownerKey} ondone={dropKey} />{:else}<GroupPage {id} />{/if}
