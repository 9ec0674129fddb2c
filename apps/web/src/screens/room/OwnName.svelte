<!-- @component Offers someone who was handed a name to type their own. -->
<script lang="ts">
  import type { Answer, Room } from "@numberhall/protocol";
  import { isGenerated, nameText } from "../../app/names.ts";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import NameForm from "../../components/NameForm.svelte";
  import Button from "../../ui/Button.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import { choosesName } from "./room.ts";

  let { room }: { room: Room } = $props();
  let isTyping = $state(false);

  async function rename(name: string): Promise<Answer<"room:rename">> {
    const answer = await session.client.request("room:rename", {
      code: room.code,
      playerId: room.you.id,
      name,
    });
    if (answer.ok) isTyping = false;
    return answer;
  }
</script>

{#if choosesName(room) && isGenerated(session.name) && room.you.name === session.name}
  <div class="middle">
    <Button tone="quiet" size="small" icon="pencil" onclick={() => (isTyping = true)}>
      {t("page.name.notYou", { name: nameText(session.name) })}
    </Button>
  </div>
{/if}
{#if isTyping}
  <Dialog title={t("page.name.change")} onclose={() => (isTyping = false)}>
    <NameForm action={t("page.name.rename")} enter={rename} />
  </Dialog>
{/if}

<style>
  div {
    margin-block: -0.5rem;
  }
</style>
