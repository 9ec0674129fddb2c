<script lang="ts">
  import { t } from "../../../app/text.ts";
  import Icon from "../../../ui/Icon.svelte";
  import type { IconName } from "../../../ui/icons.ts";
  import Tile from "../../../ui/Tile.svelte";
  import type { Tone } from "../../../ui/tones.ts";
  import type { Homework } from "./progress.ts";

  const LOOKS: Record<string, [IconName, Tone]> = {
    done: ["check", "mint"],
    begun: ["minus", "sun"],
  };

  let { title, status, open }: Pick<Homework, "title" | "status" | "open"> = $props();
  const [icon, tone] = $derived(
    LOOKS[status] ?? (open ? (["clock", "cream"] as const) : (["close", "coral"] as const)),
  );
  const label = $derived(
    t("page.progress.mark", { title, state: t("page.progress.state", { state: status }) }),
  );
</script>

<span role="img" aria-label={label} title={label}><Tile {tone}><Icon name={icon} /></Tile></span>

<style>
  span {
    margin-inline: 0.1rem;
    font-size: 0.85rem;
  }
</style>
