<!-- @component The whole room's race, naming nobody. -->
<script lang="ts">
  import type { RaceReplay } from "@numberhall/rules/guess";
  import { t } from "../../../app/text.ts";
  import Spread from "../Spread.svelte";
  import Paths from "./Paths.svelte";

  let { race }: { race: RaceReplay } = $props();
  const wins = $derived(race.racers.filter(({ place }) => place).map(({ guesses }) => guesses.length));
  const counts = $derived(
    Array.from(
      { length: Math.max(0, ...wins) },
      (_, index) => wins.filter((attempts) => attempts === index + 1).length,
    ),
  );
  const others = $derived.by(() => {
    const endings = race.racers.filter(({ place }) => !place).map(({ cutShort }) => cutShort);
    const missed = endings.filter((ending) => !ending).length;
    const clock = endings.filter((ending) => ending === "clock").length;
    return { missed, clock, stopped: endings.length - missed - clock };
  });
</script>

<div>
  <h2>{t("page.guess.paths.title")}</h2>
  <Paths {race} />
  <h2>{t("page.guess.spread.needed")}</h2>
  <Spread label={t("page.guess.spread.needed")} {counts} maxAttempts={race.settings.maxAttempts} {others} />
</div>

<style>
  div {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.6rem;
    min-height: 0;
  }
</style>
