<script lang="ts">
  import type { Group, GroupMember } from "@numberhall/protocol";
  import { shownName } from "../../app/names.ts";
  import { toast } from "../../app/notices.svelte.ts";
  import { router } from "../../app/router.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { refusalText, sentences, t } from "../../app/text.ts";
  import { ownerKeys } from "../../components/owner-keys.svelte.ts";
  import Button from "../../ui/Button.svelte";
  import ConfirmButton from "../../ui/ConfirmButton.svelte";
  import Lazy from "../../ui/Lazy.svelte";
  import PlayerName from "../../ui/PlayerName.svelte";
  import Switch from "../../ui/Switch.svelte";
  import { replaceCards } from "./class/cards.ts";
  import Cover from "./class/Cover.svelte";
  import { heldCards } from "./class/held-cards.svelte.ts";
  import MoveDialog from "./class/MoveDialog.svelte";
  import FormDialog from "./FormDialog.svelte";
  import { memberIn } from "./group.ts";
  import GroupInvite from "./GroupInvite.svelte";

  let { group }: { group: Group } = $props();
  /** An empty class's page leads straight to the list of names, and a reload does not. */
  const isLed = router.path.endsWith("/members/add");
  if (isLed) router.go(router.path.replace(/\/add$/, ""), { replace: true });
  let adding = $state(isLed);
  let chosenId = $state<string>();
  /** While the dialog for moving pupils is open, whoever it began with. */
  let moving = $state.raw<string[]>();
  let newName = $state("");
  /** While the dialog for renaming the group is open, what is typed there. */
  let groupName = $state<string | null>(null);
  const { id, kind, you } = $derived(group);
  const teaches = $derived(you.may.includes("teach"));
  const manages = $derived(you.may.includes("manage"));
  const members = $derived(
    group.members.toSorted((a, b) => Number(b.owner) - Number(a.owner) || a.name.localeCompare(b.name)),
  );
  const chosen = $derived(members.find(({ playerId }) => playerId === chosenId));
  const pupils = $derived(members.filter(({ card }) => card));
  const unused = $derived(pupils.filter(({ card }) => card === "new").map(({ playerId }) => playerId));

  async function remove(playerId: string): Promise<void> {
    const groupId = id;
    const answer = await session.ask("group:remove", { id, playerId });
    if (answer.ok) heldCards.drop(groupId, playerId);
    if (answer.ok && answer.ownerKey) ownerKeys.hold(groupId, answer.ownerKey);
  }

  function noteOn({ owner, here, card }: GroupMember): string {
    if (owner) return t("page.members.owner", { kind });
    return here ? t("page.members.here") : card === "new" ? t("page.members.unusedCard") : "";
  }

  /** This list may be on the projector, so it says only how many have calm mode until the teacher asks who. */
  const calmNames = $derived(members.flatMap(({ name, calm }) => (calm ? [name] : [])));

  async function replaceOwnerLink(): Promise<void> {
    const answer = await session.ask("group:replace-link", { id, link: "owner" });
    if (!answer.ok) return;
    ownerKeys.hold(answer.group.id, answer.ownerKey ?? null);
    scrollTo(0, 0);
  }

  async function go(request: "group:leave" | "group:delete"): Promise<void> {
    const left = id;
    const answer = await session.client.request(request, { id });
    // A repeat of either finds the player already gone.
    if (!answer.ok && answer.error.code !== "not_member") return toast(refusalText(answer.error));
    ownerKeys.hold(left, null);
    heldCards.drop(left);
    router.go("");
  }
</script>

{#snippet newCards(playerIds: string[], label: string, warning: string)}
  <ConfirmButton
    size="small"
    icon="again"
    {warning}
    sure={t("page.card.replaceSure")}
    onconfirm={() => replaceCards(id, playerIds)}
  >
    {label}
  </ConfirmButton>
{/snippet}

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
          {#if manages}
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
      {@render newCards(
        unused,
        t("page.card.reprint"),
        t("page.card.reprintWarning", { count: unused.length }),
      )}
    {/if}
  </section>
  <div class="stack">
    {#if teaches}
      <section class="card stack tight" aria-label={t("page.calm.title")}>
        <Switch
          label={t("page.calm.forClass")}
          note={t("page.calm.classNote")}
          checked={!!group.calm}
          onchange={(calm) => session.ask("group:set-calm", { id, calm })}
        />
        {#if calmNames.length > 0}
          <details>
            <summary>{t("page.calm.pupils", { count: calmNames.length })}</summary>
            <ul>
              {#each calmNames as name (name)}<li><bdi translate="no">{name}</bdi></li>{/each}
            </ul>
          </details>
        {/if}
      </section>
    {/if}
    {#if group.code}<GroupInvite {group} />{/if}
    {#if teaches}<Cover {group} />{/if}
    {#if !session.hasCard}
      <section class="card stack" aria-label={t("page.settings.title")}>
        {#if manages}
          <Button icon="pencil" onclick={() => (groupName = group.name)}>
            {t("page.group.rename", { kind })}
          </Button>
          <ConfirmButton
            icon="lock"
            warning={sentences(
              t("page.group.owner.replaceWarning"),
              !!group.cover && t("page.cover.endsToo"),
            )}
            sure={t("page.group.invite.replaceSure")}
            onconfirm={replaceOwnerLink}
          >
            {t("page.group.owner.replace")}
          </ConfirmButton>
        {/if}
        {#if !you.owner || group.members.filter(({ owner }) => owner).length > 1}
          <ConfirmButton
            icon="left"
            warning={t("page.group.leaveWarning")}
            sure={t("page.group.leaveSure")}
            onconfirm={() => go("group:leave")}
          >
            {t("page.group.leave", { kind })}
          </ConfirmButton>
        {/if}
        {#if manages}
          <ConfirmButton
            tone="quiet"
            icon="erase"
            warning={sentences(
              t("page.group.deleteWarning", { name: group.name, kind }),
              group.members.some(({ card }) => card) && t("page.move.staysElsewhere"),
            )}
            sure={t("page.group.deleteSure")}
            onconfirm={() => go("group:delete")}
          >
            {t("page.group.delete", { kind })}
          </ConfirmButton>
        {/if}
      </section>
    {/if}
  </div>
</div>

{#if adding && teaches}
  <Lazy
    load={() => import("./class/RosterDialog.svelte")}
    props={{ group, onclose: () => (adding = false) }}
  />
{/if}
{#if moving}<MoveDialog {group} {pupils} given={moving} onclose={() => (moving = undefined)} />{/if}
{#if groupName !== null}
  <FormDialog
    title={t("page.group.rename", { kind })}
    action={t("page.name.rename")}
    send={() => session.client.request("group:rename", { id, name: groupName ?? "" })}
    onclose={() => (groupName = null)}
  >
    <label>{t("page.group.name", { kind })} <input class="field" bind:value={groupName} required /></label>
  </FormDialog>
{/if}
{#if chosen}
  {const { playerId, name, owner, card, calm } = $derived(chosen)}
  <FormDialog
    title={name}
    action={t("page.name.rename")}
    send={() => session.client.request("group:rename", { id, playerId, name: newName })}
    onclose={() => (chosenId = undefined)}
  >
    {#if teaches && !owner}
      <Switch
        label={t("page.calm.title")}
        note={t("page.calm.pupilNote")}
        checked={!!calm}
        onchange={(isOn) => session.ask("group:set-calm", { id, playerId, calm: isOn })}
      />
    {/if}
    <div class="row">
      {#if card}
        {@render newCards([playerId], t("page.card.replace"), t("page.card.replaceWarning", { name }))}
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
            owner && !!group.cover && t("page.cover.endsToo"),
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
    text-align: end;
    margin-inline-start: auto;
  }
  li {
    flex-wrap: wrap;
  }
  li > :global(.player) {
    flex: 1 1 0;
  }
</style>
