<!-- @component The closest, the wildest and the bets, one after another. Those to come keep their room. -->
<script lang="ts">
  import { shownName } from "../../app/names.ts";
  import { sentences, t } from "../../app/text.ts";
  import type { Named } from "../../components/players.ts";
  import Art from "../../ui/Art.svelte";
  import Avatar from "../../ui/Avatar.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import type { Call } from "./calls.ts";
  import { shortName } from "./wording.ts";

  const LOOKS = {
    closest: { tone: "sun", art: "crown", sound: "cheer" },
    wildest: { tone: "pink", art: "fire", sound: "oops" },
    bets: { tone: "mint", art: "coin", sound: "tick" },
    everyone: { tone: "sky", art: "bullseye", sound: undefined },
  } as const;

  let { calls, shown, playerOf }: { calls: readonly Call[]; shown: number; playerOf: (id: string) => Named } =
    $props();
</script>

<ul class="bare">
  {#each calls as { about, playerIds, more = 0, line }, index (about)}
    {const { tone, art, sound } = $derived(LOOKS[about])}
    {const names = $derived([
      ...playerIds.map(playerOf).map(playerIds.length > 1 ? shortName : shownName),
      ...(more > 0 ? [t("page.estimate.call.others", { count: more })] : []),
    ])}
    {const title = $derived(names.length > 0 && t("page.estimate.call.title", { about, names }))}
    <li class={["callout inline", index < shown ? "pop" : "coming"]} style:background="var(--{tone})">
      <span class="faces middle">
        {#each playerIds as id (id)}<Avatar player={playerOf(id)} />{:else}<span>
            <Art name={art} />
          </span>{/each}
      </span>
      <p>
        {#if title}<b class="block">{title}</b>{/if}
        {line}
      </p>
      {#if index < shown}<Spoken
          text={sentences(title && t("page.estimate.call.spoken", { title }), line)}
          {sound}
        />{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.35em 0.5em;
    font-size: min(var(--calls-size, 1em), 6.5vw);
  }
  li {
    flex: 1 1 13em;
    max-width: min(100%, 26em);
    padding: 0.25em 0.5em;
    font-weight: 500;
    line-height: 1.15;
  }
  .coming {
    visibility: hidden;
  }
  .faces {
    flex: none;
    font-size: min(1.15em, 5.5vw);
  }
  .faces > :global(* + *) {
    margin-inline-start: -0.7em;
  }
  .faces > span:only-child {
    display: flex;
    font-size: 1.6em;
  }
  p {
    min-width: 0;
  }
  b {
    font-size: 1.08em;
    font-weight: 700;
  }
</style>
