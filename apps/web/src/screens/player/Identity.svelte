<!-- @component Lets players rename themselves, move to another device, or be erased. -->
<script lang="ts">
  import { parseName } from "@numberhall/rules";
  import { toast } from "../../app/notices.svelte.ts";
  import { Submission } from "../../app/requests.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { refusalText, t } from "../../app/text.ts";
  import { address } from "../../components/address.svelte.ts";
  import PlayingAs from "../../components/PlayingAs.svelte";
  import Button from "../../ui/Button.svelte";
  import ConfirmButton from "../../ui/ConfirmButton.svelte";
  import CopyButton from "../../ui/CopyButton.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import QrCode from "../../ui/QrCode.svelte";
  import { carryLink } from "./carry-link.ts";

  let { name }: { name: string } = $props();
  const id = $props.id();
  let typed = $derived(name);
  let token = $state<string>();
  /** The link stays hidden until another tap, since this page may be on a projector. */
  let revealed = $state(false);

  const form = new Submission(async () => {
    const parsed = parseName(typed);
    if (!parsed.ok) return parsed;
    const answer = await session.client.request("player:rename", { name: parsed.value });
    if (!answer.ok) return answer;
    session.setName(parsed.value);
    toast(t("page.player.renamed", { name: parsed.value }));
  });

  async function erase(): Promise<void> {
    const erased = session.device.player?.token;
    const answer = await session.client.request("player:erase", {});
    // Another tab can hear of the erasure first, and this one then has a new player before its answer comes.
    if (erased !== session.device.player?.token) return;
    if (!answer.ok) return toast(refusalText(answer.error));
    if (erased) session.device.forget(erased);
    toast(t("page.player.erase.done"));
  }
</script>

<section class="card stack tight">
  <h2>{t("page.player.thisIsYou")}</h2>
  {#if session.hasCard}
    <p class="muted">{t("page.card.isYou")}</p>
    <PlayingAs />
  {:else}
    <form class="field-row" onsubmit={form.submit}>
      <label>
        {t("page.name.yours")}
        <input
          class="field"
          bind:value={typed}
          autocomplete="nickname"
          spellcheck="false"
          aria-invalid={form.problem !== ""}
          aria-describedby={id}
        />
      </label>
      <Button type="submit">{t("page.name.rename")}</Button>
    </form>
    {#if form.problem}<p {id} class="problem" role="alert">{form.problem}</p>{/if}
    <p class="muted">{t("page.player.noAccount")}</p>
    <PlayingAs />
    <Button icon="screen" onclick={() => (token = session.client.identity?.token)}>
      {t("page.player.carry.title")}
    </Button>{/if}
  <ConfirmButton
    tone="quiet"
    icon="erase"
    warning={t("page.player.erase.warning")}
    sure={t("page.player.erase.sure")}
    onconfirm={erase}
  >
    {t("page.player.erase.action")}
  </ConfirmButton>
</section>

{#if token}
  {const link = $derived(carryLink(address.root, { token, name }))}
  <Dialog title={t("page.player.carry.title")} onclose={() => ([token, revealed] = [undefined, false])}>
    <p class="problem">
      <Icon name="lock" />
      {t("page.player.carry.secret")}
    </p>
    {#if revealed}
      <QrCode text={link} label={t("page.player.carry.qrCode")} width="14rem" />
      <label>
        {t("page.player.carry.scan")}
        <input
          class="field"
          dir="ltr"
          readonly
          value={link}
          onfocus={(event) => event.currentTarget.select()}
        />
      </label>
    {/if}
    <!-- One button does both, so that it keeps the focus. -->
    <CopyButton
      tone="sun"
      text={link}
      done={t("page.player.carry.copied")}
      {...revealed ? {} : { icon: undefined, onclick: () => (revealed = true) }}
    >
      {revealed ? t("page.copy.link") : t("page.player.carry.reveal")}
    </CopyButton>
  </Dialog>
{/if}
