<!-- @component A button that opens advice for someone who cannot reach the server. -->
<script lang="ts">
  import { t } from "../app/text.ts";
  import Button from "../ui/Button.svelte";
  import Choice from "../ui/Choice.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Sentence from "../ui/Sentence.svelte";
  import { address } from "./address.svelte.ts";

  let open = $state(false);
  const options = $derived(address.choices.map((value) => ({ value, label: value.replace(/^.*\/\//, "") })));
</script>

<Button tone="quiet" size="small" onclick={() => (open = true)}>{t("page.joinHelp.title")}</Button>

{#if open}
  <Dialog title={t("page.joinHelp.title")} onclose={() => (open = false)}>
    {#if address.unreachable}
      <p class="problem">
        {t("page.joinHelp.unreachable", { address: address.short })}
      </p>
    {/if}
    {#if options.length > 1}
      <Choice
        label={t("page.joinHelp.addresses")}
        {options}
        value={address.root}
        onchange={(root) => address.choose(root)}
      />
    {/if}
    <ol class="stack">
      <li><Sentence key="page.joinHelp.wholeAddress" address={address.root} /></li>
      <li>{t("page.joinHelp.sameNetwork")}</li>
      <li>{t("page.joinHelp.firewall")}</li>
      <li>{t("page.joinHelp.hotspot")}</li>
    </ol>
  </Dialog>
{/if}

<style>
  ol {
    padding-inline-start: 1.3em;
  }
</style>
