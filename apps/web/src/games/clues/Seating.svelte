<!-- @component In the countdown: a player's own table, or all of them for whoever has none. -->
<script lang="ts">
  import { t } from "../../app/text.ts";
  import type { InRound } from "../game.ts";
  import Sign from "./Sign.svelte";
  import Tables from "./Tables.svelte";

  let { room, round, onScreen }: InRound<"clues"> & { onScreen: boolean } = $props();
</script>

{#if round.table && !onScreen}
  <Sign {room} {round} />
{:else}
  <h2>{t("page.clues.findTable")}</h2>
  <Tables {room} {round} {onScreen} />
{/if}
