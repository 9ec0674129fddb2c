<!-- @component Stands in for the ways into a room while it is locked. The host can let one latecomer in. -->
<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { t } from "../app/text.ts";
  import Button from "../ui/Button.svelte";
  import Icon from "../ui/Icon.svelte";
  import Tile from "../ui/Tile.svelte";
  import { setOptions } from "./configure.ts";

  let { room }: { room: Room } = $props();
</script>

<div class="stack centred">
  <span><Tile tone="grape" tilt={-5}><Icon name="lock" /></Tile></span>
  <p><b>{t("page.invite.locked")}</b></p>
  {#if room.you.may.includes("configure")}
    <Button icon="plus" onclick={() => setOptions({ admitOne: true })}>{t("page.host.admitOne")}</Button>
  {/if}
</div>

<style>
  span {
    font-size: 3rem;
  }
</style>
