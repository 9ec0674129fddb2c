<script lang="ts">
  import type { Card, Group, GroupMember } from "@numberhall/protocol";
  import { untrack } from "svelte";
  import { session } from "../../app/session.svelte.ts";
  import { sentences, t } from "../../app/text.ts";
  import { ownerKeys } from "../../components/owner-keys.svelte.ts";
  import ConfirmButton from "../../ui/ConfirmButton.svelte";
  import { replaceCards } from "./class/cards.ts";
  import FormDialog from "./FormDialog.svelte";

  interface Props {
    group: Group;
    member: GroupMember;
    oncards: (cards: Card[]) => void;
    onclose: () => void;
  }

  let { group, member, oncards, onclose }: Props = $props();
  const { id, kind, you } = untrack(() => group);
  const { playerId, name: was, owner } = untrack(() => member);
  let name = $state(was);

  async function remove(): Promise<void> {
    const answer = await session.ask("group:remove", { id, playerId });
    if (answer.ok && answer.ownerKey) ownerKeys.hold(id, answer.ownerKey);
  }
</script>

<FormDialog
  title={was}
  action={t("page.name.rename")}
  send={() => session.client.request("group:rename", { id, playerId, name })}
  {onclose}
>
  <div class="row">
    {#if kind === "class" && !owner}
      <ConfirmButton
        size="small"
        icon="again"
        warning={t("page.card.replaceWarning", { name: was })}
        sure={t("page.card.replaceSure")}
        onconfirm={() => replaceCards(id, [playerId]).then(oncards)}
      >
        {t("page.card.replace")}
      </ConfirmButton>
    {/if}
    {#if playerId !== you.playerId}
      <ConfirmButton
        size="small"
        icon="close"
        warning={sentences(
          t("page.members.expelWarning", { name: was, kind }),
          owner && t("page.members.removeOwner"),
        )}
        sure={t("page.group.removeSure")}
        onconfirm={remove}
      >
        {t("page.group.remove")}
      </ConfirmButton>
    {/if}
  </div>
  <label>{t("page.boards.name")} <input class="field" bind:value={name} required /></label>
</FormDialog>
