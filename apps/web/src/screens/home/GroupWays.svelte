<!-- @component The ways into a class or a group, for a pupil, a friend and a teacher. It goes in a Dialog. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import { t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";
  import NewGroup from "../group/NewGroup.svelte";
  import CodeForm from "./CodeForm.svelte";
  import { createParty, enterNow } from "./entrances.ts";
  import GroupLinks from "./GroupLinks.svelte";

  let { groups }: ComponentProps<typeof GroupLinks> = $props();
  let isFounding = $state(false);
</script>

{#if isFounding}
  <NewGroup />
{:else}
  <GroupLinks {groups} />
  <CodeForm label={t("page.card.orGroupCode")} />
  <div class="inset stack tight">
    <b>{t("page.home.leading")}</b>
    <Button tone="mint" icon="plus" onclick={() => (isFounding = true)}>{t("page.home.found")}</Button>
    <Button icon="school" onclick={() => enterNow((name) => createParty(name, true))}>
      {t("page.home.oneLesson")}
    </Button>
  </div>
{/if}
