<!-- @component It goes in a Dialog. -->
<script lang="ts">
  import { GROUP_KINDS, type Answer, type GroupKind } from "@numberhall/protocol";
  import { router } from "../../app/router.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import NameForm from "../../components/NameForm.svelte";
  import { ownerKeys } from "../../components/owner-keys.svelte.ts";
  import Choice from "../../ui/Choice.svelte";

  /** Neither is chosen at first: a class that was made as friends would have none of a class's privacy. */
  let kind = $state<GroupKind>();
  let name = $state("");

  async function create(kind: GroupKind, playerName: string): Promise<Answer<"group:create">> {
    const made = await session.client.request("group:create", { name, kind, playerName });
    if (!made.ok) return made;
    ownerKeys.hold(made.group.id, made.ownerKey);
    router.go(`g/${made.group.id}`);
    return made;
  }
</script>

<p>{t("page.group.pitch")}</p>
<Choice
  label={t("page.group.kindLabel")}
  hideLabel
  options={GROUP_KINDS.map((value) => ({
    value,
    label: t("page.group.kind", { kind: value }),
    note: t("page.group.kindNote", { kind: value }),
    icon: value === "class" ? ("school" as const) : ("people" as const),
  }))}
  value={kind}
  onchange={(chosen) => (kind = chosen)}
/>
{#if kind}
  {const chosen = $derived(kind)}
  <NameForm action={t("page.group.create", { kind })} enter={(playerName) => create(chosen, playerName)}>
    <label>{t("page.group.name", { kind })} <input class="field" bind:value={name} /></label>
  </NameForm>
{/if}
