<!-- @component A guess on a tile, with what the keeper said of it. -->
<script lang="ts">
  import type { Guess } from "@numberhall/rules/bluff";
  import { t } from "../../app/text.ts";
  import Icon from "../../ui/Icon.svelte";
  import Tile from "../../ui/Tile.svelte";
  import { FEEDBACK_LOOK } from "../feedback.ts";

  let { guess }: { guess: Pick<Guess, "value" | "feedback"> } = $props();
  const { value, feedback = "waiting" } = $derived(guess);
</script>

<Tile tone={FEEDBACK_LOOK[feedback].tone}>{value}<Icon name={FEEDBACK_LOOK[feedback].icon} /></Tile>
<span class="visually-hidden">{t("page.bluff.feedback", { feedback })}</span>
