<!-- @component "Can't join?", and the dialog behind it. -->
<script lang="ts">
  import Button from "../ui/Button.svelte";
  import Choice from "../ui/Choice.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { address } from "./address.svelte.ts";

  let open = $state(false);
  const options = $derived(address.choices.map((value) => ({ value, label: value.replace(/^.*\/\//, "") })));
</script>

<Button tone="quiet" size="small" onclick={() => (open = true)}>Can't join?</Button>

{#if open}
  <Dialog title="Can't join?" onclose={() => (open = false)}>
    {#if address.unreachable}
      <p class="problem">
        Only this computer can open {address.short}. Connect it to a network and reload, or start the server
        with PUBLIC_URL set.
      </p>
    {/if}
    {#if options.length > 1}
      <Choice
        label="This computer has several addresses. Try another:"
        {options}
        value={address.root}
        onchange={(root) => address.choose(root)}
      />
    {/if}
    <ol class="stack">
      <li>Type the whole address: <b>{address.root}</b></li>
      <li>For a server at home or at school, join the same Wi-Fi, and switch off mobile data and any VPN.</li>
      <li>Let Node.js through the firewall of the computer that runs the server.</li>
      <li>Guest networks often keep devices apart. Put everyone on one phone's hotspot instead.</li>
    </ol>
  </Dialog>
{/if}
