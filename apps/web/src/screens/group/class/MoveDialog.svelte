<!-- @component Moves pupils to another of the teacher's classes, or puts them in both. -->
<script lang="ts">
  import type { Group, GroupMember } from "@numberhall/protocol";
  import { DONE, type Refusal } from "@numberhall/rules";
  import { untrack } from "svelte";
  import { toast } from "../../../app/notices.svelte.ts";
  import { Query } from "../../../app/requests.svelte.ts";
  import { session } from "../../../app/session.svelte.ts";
  import { t } from "../../../app/text.ts";
  import { ownerKeys } from "../../../components/owner-keys.svelte.ts";
  import Pending from "../../../ui/Pending.svelte";
  import Switch from "../../../ui/Switch.svelte";
  import FormDialog from "../FormDialog.svelte";
  import { batchesOf } from "./cards.ts";
  import { heldCards } from "./held-cards.svelte.ts";
  import PupilTicks from "./PupilTicks.svelte";

  const NEW_CLASS = "new";

  interface Props {
    group: Group;
    /** Those who have a card. Nobody else can be moved. */
    pupils: GroupMember[];
    /** Whoever is ticked at first. */
    given: string[];
    onclose: () => void;
  }

  let { group, pupils, given, onclose }: Props = $props();
  let ticked = $state(untrack(() => given));
  let picked = $state<string>();
  let newName = $state("");
  let keep = $state(false);
  const query = new Query((client) => client.request("group:list", {}));
  const classes = $derived(
    query.data?.groups.filter(({ id, may }) => may.includes("teach") && id !== group.id),
  );
  const target = $derived(picked ?? classes?.at(-1)?.id ?? NEW_CLASS);
  const allIds = $derived(pupils.map(({ playerId }) => playerId));
  const chosenIds = $derived(allIds.filter((id) => ticked.includes(id)));

  /** The new class becomes the target, so that trying again after a refusal does not make a second. */
  async function createClass(): Promise<{ ok: true } | Refusal> {
    const { kind, you } = group;
    const made = await session.client.request("group:create", { name: newName, kind, playerName: you.name });
    if (!made.ok) return made;
    ownerKeys.hold(made.group.id, made.ownerKey);
    picked = made.group.id;
    await query.reload();
    return made;
  }

  async function move(forget: boolean): Promise<{ ok: true } | Refusal> {
    const [{ id }, ids] = [group, chosenIds];
    const ready = target === NEW_CLASS ? await createClass() : DONE;
    if (!ready.ok) return ready;
    const [request, name] = [
      { id, to: target, keep, forget },
      classes?.find((each) => each.id === target)?.name,
    ];
    for (const playerIds of batchesOf(ids)) {
      const moved = await session.client.request("group:move-pupils", { ...request, playerIds });
      if (!moved.ok) return moved;
      if (!request.keep) heldCards.move(playerIds, request.to);
    }
    toast(t("page.move.done", { count: ids.length, name: name ?? newName }));
    return DONE;
  }
</script>

<FormDialog
  title={t("page.move.title")}
  action={t("page.move.action", { keep, count: chosenIds.length })}
  ready={classes !== undefined && chosenIds.length > 0}
  send={move}
  {onclose}
>
  <PupilTicks {group} ids={allIds} label={t("page.move.who")} bind:ticked />
  {#if group.members.some(({ owner, card }) => !owner && !card)}
    <small class="muted">{t("page.move.onlyCards")}</small>
  {/if}
  {#if !classes}
    <Pending answer={query.answer} retry={query.reload} />
  {:else if classes.length === 0}
    <p>{t("page.move.noOtherClass")}</p>
  {:else}
    <label>
      {t("page.move.to")}
      <select class="field" bind:value={() => target, (id) => (picked = id)}>
        {#each classes as { id, name } (id)}<option value={id} translate="no">{name}</option>{/each}
        <option value={NEW_CLASS}>{t("page.move.newClass")}</option>
      </select>
    </label>
  {/if}
  {#if classes && target === NEW_CLASS}
    <label>{t("page.move.newName")} <input class="field" bind:value={newName} required /></label>
  {/if}
  <Switch label={t("page.move.keep")} checked={keep} onchange={(on) => (keep = on)} />
  <p class="muted">{t("page.move.goesAlong")} {keep ? t("page.move.inBoth") : t("page.move.isLost")}</p>
</FormDialog>
