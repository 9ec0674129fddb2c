<script lang="ts">
  import type { Card, Group, GroupMember } from "@numberhall/protocol";
  import { shownName } from "../../app/names.ts";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";
  import ConfirmButton from "../../ui/ConfirmButton.svelte";
  import PlayerName from "../../ui/PlayerName.svelte";
  import { replaceCards } from "./class/cards.ts";
  import RosterDialog from "./class/RosterDialog.svelte";
  import { memberIn } from "./group.ts";
  import GroupInvite from "./GroupInvite.svelte";
  import GroupSettings from "./GroupSettings.svelte";
  import MemberDialog from "./MemberDialog.svelte";

  let { group, oncards }: { group: Group; oncards: (cards: Card[]) => void } = $props();
  let adding = $state(false);
  let chosenId = $state<string>();
  const { id, kind, you } = $derived(group);
  const teaches = $derived(kind === "class" && you.owner);
  const members = $derived(
    group.members.toSorted((a, b) => Number(b.owner) - Number(a.owner) || a.name.localeCompare(b.name)),
  );
  const chosen = $derived(members.find(({ playerId }) => playerId === chosenId));
  const unused = $derived(members.filter(({ card }) => card === "new").map(({ playerId }) => playerId));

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
    <ul class="bare stack tighter" aria-label={t("page.group.part", { part: "members" })}>
      {#each members as member (member.playerId)}
        <li class="inline">
          <PlayerName player={memberIn(group, member.playerId)} you={member.playerId === you.playerId} />
          <small class="muted">{noteOn(member)}</small>
          {#if you.owner}
            <Button
              size="small"
              icon="pencil"
              aria-label={t("page.members.manage", { name: shownName(memberIn(group, member.playerId)) })}
              onclick={() => (chosenId = member.playerId)}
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
    {#if !session.device.player?.card}<GroupSettings {group} />{/if}
  </div>
</div>

{#if adding}<RosterDialog {group} {oncards} onclose={() => (adding = false)} />{/if}
{#if chosen}<MemberDialog {group} member={chosen} {oncards} onclose={() => (chosenId = undefined)} />{/if}

<style>
  small {
    flex: 1 0 auto;
    text-align: end;
  }
</style>
