<!-- @component A guess on a tile, with what the keeper said of it. -->
<script lang="ts">
  import type { Guess } from "@numberhall/rules/bluff";
  import { t } from "../../app/text.ts";
  import Icon from "../../ui/Icon.svelte";
  import Tile from "../../ui/Tile.svelte";

  const LOOKS = {
    low: { tone: "sky", icon: "up" },
    high: { tone: "coral", icon: "down" },
    correct: { tone: "mint", icon: "check" },
    waiting: { tone: "cream", icon: "help" },
  } as const;

  let { guess }: { guess: Pick<Guess, "value" | "feedback"> } = $props();
  const { value, feedback = "waiting" } = $derived(guess);
</script>

<Tile tone={LOOKS[feedback].tone}>{value}<Icon name={LOOKS[feedback].icon} /></Tile>
<span class="visually-hidden">{t("page.bluff.feedback", { feedback })}</span>
