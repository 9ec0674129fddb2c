<!-- @component Lets players rename themselves, move to another device, or be erased. -->
<script lang="ts">
  import { parseName } from "@numberhall/rules";
  import { toast } from "../../app/notices.svelte.ts";
  import { Submission } from "../../app/requests.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { refusalText, t } from "../../app/text.ts";
  import PlayingAs from "../../components/PlayingAs.svelte";
  import Button from "../../ui/Button.svelte";
  import ConfirmButton from "../../ui/ConfirmButton.svelte";
  import CarryDialog from "./CarryDialog.svelte";

  let { name }: { name: string } = $props();
  const id = $props.id();
  let typed = $derived(name);
  let token = $state<string>();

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

<section class="card stack">
  <h2>{t("page.player.thisIsYou")}</h2>
  <form class="inline" onsubmit={form.submit}>
    <label class="grow">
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
  {#if !session.device.player?.card}<Button
      icon="screen"
      onclick={() => (token = session.client.identity?.token)}
    >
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

{#if token}<CarryDialog player={{ token, name }} onclose={() => (token = undefined)} />{/if}

<style>
  section {
    --gap: 0.75rem;
  }
  form {
    align-items: end;
  }
  label {
    font-weight: 500;
  }
</style>
