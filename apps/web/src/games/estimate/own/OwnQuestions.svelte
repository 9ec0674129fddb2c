<!-- @component The lobby's way to a host's own questions. All the rest loads once it is wanted. -->
<script lang="ts">
  import { t } from "../../../app/text.ts";
  import Button from "../../../ui/Button.svelte";
  import Lazy from "../../../ui/Lazy.svelte";
  import type { SettingsProps } from "../../game.ts";

  let { room, change }: Omit<SettingsProps<"estimate">, "more"> = $props();
  let choosing = $state(false);
</script>

<Button icon="pencil" tone={room.settings.own ? "plain" : "mint"} onclick={() => (choosing = true)}>
  {t("page.sets.choose")}
</Button>
{#if choosing || room.settings.own}
  <Lazy
    load={() => import("./RoomSet.svelte")}
    props={{ room, change, choosing, onclose: () => (choosing = false) }}
  />
{/if}
