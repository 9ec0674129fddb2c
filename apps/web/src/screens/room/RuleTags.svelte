<script lang="ts">
  import type { Room } from "@numberhall/protocol";
  import { t } from "../../app/text.ts";
  import { partsOf } from "../../games/registry.ts";

  let { room }: { room: Room } = $props();
  const { rounds, practice } = $derived(room.options);
  const { summary } = $derived(partsOf(room.game, "play"));
  const inLobby = $derived(room.phase === "lobby");
  const rules = $derived([
    ...(inLobby && room.options.party
      ? [t("page.party.everyGame")]
      : inLobby && room.lesson
        ? []
        : room.round?.lanes
          ? [t("page.lanes.title")]
          : summary(room)),
    ...(rounds > 1 && inLobby && !room.match.turns ? [t("page.match.rounds", { rounds })] : []),
    ...(inLobby && room.match.endless ? [t("page.flow.endless")] : []),
    ...(practice ? [t("page.settings.practice")] : []),
  ]);
</script>

<ul class="bare row centred" aria-label={t("page.room.rules")}>
  {#each rules as rule (rule)}<li>{rule}</li>{/each}
</ul>

<style>
  ul {
    gap: 0.35rem;
  }
  li {
    padding: 0.2rem 0.7rem;
    border-radius: 1rem;
    background: var(--faint);
    font-weight: 500;
  }
</style>
