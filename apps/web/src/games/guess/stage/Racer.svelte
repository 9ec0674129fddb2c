<!-- @component A runner's character, with how they stand as a badge and, for a screen reader, in words. -->
<script lang="ts">
  import { t } from "../../../app/text.ts";
  import Figure from "../../../components/stage/Figure.svelte";
  import type { Beat, Runner } from "./scene.ts";

  let { runner, beat }: { runner: Runner; beat: Beat } = $props();
  const { player, attempts, place, status, found } = $derived(runner);
  const mark = $derived(
    found !== undefined || status === "guessing" ? undefined : status === "won" ? "check" : "close",
  );
</script>

<Figure {player} {place} {mark} moves={attempts} crowned={beat === "winner" && place === 1} />
<span class="visually-hidden">
  {found === undefined
    ? t("page.guess.stage.status", { status, attempts })
    : t("page.guess.sprint.found", { found })}
</span>
