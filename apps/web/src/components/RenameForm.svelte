<script lang="ts">
  import type { Player } from "@numberhall/protocol";
  import { nameText } from "../app/names.ts";
  import { toast } from "../app/notices.svelte.ts";
  import { session } from "../app/session.svelte.ts";
  import { t } from "../app/text.ts";
  import Button from "../ui/Button.svelte";

  interface Props {
    code: string;
    player: Player;
    label: string;
    onrenamed?: (name: string) => void;
  }

  let { code, player, label, onrenamed }: Props = $props();
  // The name is derived on its own first, so that other changes to the player leave half-typed text alone.
  const current = $derived(nameText(player.name));
  let typed = $derived(current);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const name = typed.trim() === current ? player.name : typed.trim();
    if (!(await session.ask("room:rename", { code, playerId: player.id, name })).ok) return;
    toast(t("page.name.renamed", { name: nameText(name) }));
    onrenamed?.(name);
  }
</script>

<form class="field-row" onsubmit={submit} data-unsaved={typed.trim() !== current || undefined}>
  <label>
    {label}<input class="field" bind:value={typed} autocomplete="off" spellcheck="false" />
  </label>
  <Button type="submit">{t("page.name.rename")}</Button>
</form>
