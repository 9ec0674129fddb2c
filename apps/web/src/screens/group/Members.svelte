<script lang="ts">
  import type { Card, Group, GroupMember } from "@numberhall/protocol";
  import { shownName } from "../../app/names.ts";
  import { session } from "../../app/session.svelte.ts";
  import { sentences, t } from "../../app/text.ts";
  import { ownerKeys } from "../../components/owner-keys.svelte.ts";
  import Button from "../../ui/Button.svelte";
  import ConfirmButton from "../../ui/ConfirmButton.svelte";
  import PlayerName from "../../ui/PlayerName.svelte";
  import { replaceCards } from "./class/cards.ts";
  import MoveDialog from "./class/MoveDialog.svelte";
  import RosterDialog from "./class/RosterDialog.svelte";
  import FormDialog from "./FormDialog.svelte";
  import { memberIn } from "./group.ts";
  import GroupInvite from "./GroupInvite.svelte";
  import GroupSettings from "./GroupSettings.svelte";

  let { group, oncards }: { group: Group; oncards: (cards: Card[]) => void } = $props();
  let adding = $state(false);
  let chosenId = $state<string>();
  /** While the dialog for moving pupils is open, whoever it began with. */
  let moving = $state.raw<string[]>();
  let newName = $state("");
  const { id, kind, you } = $derived(group);
  const teaches = $derived(you.may.includes("teach"));
  const members = $derived(
    group.members.toSorted((a, b) => Number(b.owner) - Number(a.owner) || a.name.localeCompare(b.name)),
  );
  const chosen = $derived(members.find(({ playerId }) => playerId === chosenId));
  const pupils = $derived(members.filter(({ card }) => card));
  const unused = $derived(pupils.filter(({ card }) => card === "new").map(({ playerId }) => playerId));

  async function remove(playerId: string): Promise<void> {
    const groupId = id;
    const answer = await session.ask("group:remove", { id, playerId });
    if (answer.ok && answer.ownerKey) ownerKeys.hold(groupId, answer.ownerKey);
  }

  function noteOn({ owner, here, card }: GroupMember): string {
    if (owner) return t("page.members.owner", { kind });
    return here ? t("page.members.here") : card === "new" ? t("page.members.unusedCard") : "";
  }
</script>

<div class="columns">
  <section class="card stack">
    <h2>{t("page.members.count", { count: members.length })}</h2>
    {#if teaches}<Button tone="sun" icon="plus" onclick={() => (adding = true)}>
        {t("page.roster.add")}
      </Button>{/if}
    {#if pupils.length > 0}
      <Button icon="swap" onclick={() => (moving = [])}>{t("page.move.title")}</Button>
    {/if}
    <ul class="bare stack tighter" aria-label={t("page.group.part", { part: "members" })}>
      {#each members as member (member.playerId)}
        <li class="inline">
          <PlayerName player={memberIn(group, member.playerId)} you={member.playerId === you.playerId} />
          <small class="muted">{noteOn(member)}</small>
          {#if you.may.includes("manage")}
            <Button
              size="small"
              icon="pencil"
              aria-label={t("page.members.manage", { name: shownName(memberIn(group, member.playerId)) })}
              onclick={() => ([chosenId, newName] = [member.playerId, member.name])}
            />
          {/if}
        </li>
      {/each}
    </ul>
    {#if unused.length > 1}
      <ConfirmButton
        size="small"
        icon="again"
        warning={t("page.card.reprintWarning", { count: unused.length })}
        sure={t("page.card.replaceSure")}
        onconfirm={() => replaceCards(id, unused).then(oncards)}
      >
        {t("page.card.reprint")}
      </ConfirmButton>
    {/if}
  </section>
  <div class="stack">
    {#if group.code}<GroupInvite {group} />{/if}
    {#if !session.hasCard}<GroupSettings {group} />{/if}
  </div>
</div>

{#if adding}<RosterDialog {group} {oncards} onclose={() => (adding = false)} />{/if}
{#if moving}<MoveDialog {group} {pupils} given={moving} onclose={() => (moving = undefined)} />{/if}
{#if chosen}
  {const { playerId, name, owner, card } = $derived(chosen)}
  <FormDialog
    title={name}
    action={t("page.name.rename")}
    send={() => session.client.request("group:rename", { id, playerId, name: newName })}
    onclose={() => (chosenId = undefined)}
  >
    <div class="row">
      {#if card}
        <ConfirmButton
          size="small"
          icon="again"
          warning={t("page.card.replaceWarning", { name })}
          sure={t("page.card.replaceSure")}
          onconfirm={() => replaceCards(id, [playerId]).then(oncards)}
        >
          {t("page.card.replace")}
        </ConfirmButton>
        <Button size="small" icon="swap" onclick={() => ([moving, chosenId] = [[playerId], undefined])}>
          {t("page.move.one")}
        </Button>
      {/if}
      {#if playerId !== you.playerId}
        <ConfirmButton
          size="small"
          icon="close"
          warning={sentences(
            t("page.members.expelWarning", { name, kind }),
            owner && t("page.members.removeOwner"),
            card !== undefined && t("page.move.staysElsewhere"),
          )}
          sure={t("page.group.removeSure")}
          onconfirm={() => remove(playerId)}
        >
          {t("page.group.remove")}
        </ConfirmButton>
      {/if}
    </div>
    <label>{t("page.boards.name")} <input class="field" bind:value={newName} required /></label>
  </FormDialog>
{/if}

<style>
  small {
    flex: 1 0 auto;
    text-align: end;
  }
</style>
