<script lang="ts">
  import { t } from "../../app/text.ts";
  import NameForm from "../../components/NameForm.svelte";
  import { PARTY } from "../../games/party.ts";
  import Button from "../../ui/Button.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import { createParty, enterAsKnown } from "./entrances.ts";

  let asking = $state(false);
</script>

<Button
  tone={PARTY.tone}
  size="large"
  icon={PARTY.icon}
  onclick={async () => (asking = !(await enterAsKnown(createParty)))}
>
  {t("page.party.start")}
</Button>
<small class="muted centred">{t("page.party.pitch")}</small>

{#if asking}
  <Dialog title={t(PARTY.title)} onclose={() => (asking = false)}>
    <NameForm action={t("page.home.create")} enter={createParty} />
  </Dialog>
{/if}
