<!-- @component The secret, then the lie, then who called what. Each is spoken as it appears. -->
<script lang="ts">
  import { sentences, t } from "../../app/text.ts";
  import { countsAccuracy, hidesRanking, isDiscreet, nameIn } from "../../components/players.ts";
  import { reveal } from "../../components/reveal.svelte.ts";
  import Confetti from "../../ui/Confetti.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import type { InRound } from "../game.ts";
  import Answer from "./Answer.svelte";

  const NAMES = 5;

  /** Without `youId` it is for the big screen, which names nobody who called wrongly in a crowd. */
  let { room, round, youId }: InRound<"bluff"> & { youId?: string } = $props();
  const { guesses, secret, lieAt, calls = [], callCounts, scores = [] } = $derived(round);
  const nameOf = (id = ""): string => nameIn(room, id);
  const keeper = $derived(nameOf(round.keeperId));
  const lie = $derived(guesses[(lieAt ?? 0) - 1]);
  const isPlayedOut = $derived(round.ending === "hit" || round.ending === "usedUp");
  const lieText = $derived(
    lie
      ? t("page.bluff.reveal.lie", { keeper, value: lie.value, feedback: lie.feedback ?? "" })
      : t("page.bluff.reveal.honest", { keeper }),
  );

  function callersText(right: boolean): string | false {
    const names = calls
      .filter(({ attempt }) => (attempt === lieAt) === right)
      .map(({ playerId }) => nameOf(playerId));
    const count = callCounts?.[right ? "right" : "wrong"] ?? 0;
    if (count === 0)
      return right && lie !== undefined && isPlayedOut && t("page.bluff.reveal.fooled", { keeper });
    // The policy may keep some callers from the viewer, and a wrong one from a screen that all can see.
    const isKept = names.length < count || (!right && !youId && isDiscreet(room));
    return count > NAMES || isKept
      ? t("page.bluff.reveal.manyCalled", { right, count })
      : t("page.bluff.reveal.called", { right, names });
  }

  const callTexts = $derived([callersText(true), callersText(false)].filter((text) => text !== false));
  /** A Party match and a lesson have their own scales, and two kinds of points on one screen would confuse. */
  const hasOwnPoints = $derived(!room.match.kind && !countsAccuracy(room));
</script>

{#if secret !== undefined}
  <ol class="row centred bare" aria-label={t("page.bluff.guesses")}>
    {#each guesses as guess, index (index)}
      {const isLie = $derived(reveal.step >= 2 && index + 1 === lieAt)}
      <li class={{ lie: isLie }}>
        <Answer {guess} />
        {#if isLie}<b class="pop"><Icon name="mask" /> {t("page.bluff.reveal.stamp")}</b>{/if}
      </li>
    {/each}
  </ol>
  {#if reveal.step >= 1}
    <p class={{ "visually-hidden": reveal.step >= 2 }}>
      {t("page.bluff.reveal.secret", { secret, keeper, asking: reveal.isOn })}
    </p>
    <Spoken text={t("page.bluff.reveal.secret", { secret, keeper, asking: false })} sound="truth" />
  {/if}
  {#if reveal.step >= 2 && guesses.length > 0}
    <p class="pop big">{lieText}</p>
    <Spoken text={lieText} sound={lie ? "oops" : "cheer"} />
  {/if}
  {#if reveal.step >= 3}
    {#each callTexts as text (text)}<p class="pop">{text}</p>{/each}
    <Spoken text={sentences(...callTexts)} sound="drop" />
  {/if}
{/if}
{#if !reveal.isOn}
  {#if hasOwnPoints && !hidesRanking(room)}
    <ul class="bare row centred pop" aria-label={t("page.bluff.reveal.points")}>
      {#each scores.filter(({ playerId }, index) => index < NAMES || playerId === youId) as { playerId, points } (playerId)}
        <li class="tag">
          <bdi translate="no">{nameOf(playerId)}</bdi> <b>{t("page.match.gained", { gained: points })}</b>
        </li>
      {/each}
    </ul>
  {/if}
  {#if youId ? round.points : scores.length > 0}<Confetti />{/if}
  {#if youId && round.points !== undefined && hasOwnPoints}<Spoken
      text={t("page.match.points", { points: round.points })}
    />{/if}
{/if}

<style>
  ol {
    gap: 1.4em 0.3em;
    margin-bottom: 0.9em;
    font-size: min(1.15em, 6vw);
  }
  ol li {
    position: relative;
    transition: 0.4s var(--spring);
  }
  .lie {
    margin-inline: 0.4em;
    rotate: -8deg;
    scale: 1.25;
  }
  .lie b {
    position: absolute;
    inset: 100% -1em auto;
    color: var(--danger);
    font-size: 0.75em;
    line-height: 1;
  }
  p {
    font-size: min(1.1em, 10.7vw);
    font-weight: 500;
    line-height: 1.2;
    text-wrap: balance;
  }
  .big {
    font-size: min(1.35em, 10vw);
    font-weight: 700;
  }
  ul {
    gap: 0.2em;
  }
</style>
