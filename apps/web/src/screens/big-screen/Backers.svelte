<!-- @component Whom those who have finished are backing, and who was right. Nobody is shown for being slow or unbacked. -->
<script lang="ts">
  import { NO_WINNER, type Backer, type Backing, type Room } from "@numberhall/protocol";
  import { formatNumber, t } from "../../app/text.ts";
  import { nameIn, playerIn } from "../../components/players.ts";
  import Avatar from "../../ui/Avatar.svelte";
  import Icon from "../../ui/Icon.svelte";
  import PlayerName from "../../ui/PlayerName.svelte";

  const PICKS_SHOWN = 3;
  const FACES_SHOWN = 4;

  let { room, backing }: { room: Room; backing: Backing } = $props();
  const { options, backers } = $derived(backing);
  const picks = $derived(
    options
      .map((id) => ({ id, by: backers.filter(({ backs }) => backs === id) }))
      .filter(({ by }) => by.length > 0)
      .sort((a, b) => b.by.length - a.by.length)
      .slice(0, PICKS_SHOWN),
  );
  const right = $derived(backers.filter(({ last }) => last?.wasRight));
</script>

{#snippet faces(all: readonly Backer[])}
  <span class="faces">
    {#each all.slice(0, FACES_SHOWN) as { playerId, settled } (`${playerId} ${settled}`)}
      <span class="pop" role="img" aria-label={nameIn(room, playerId)}>
        <Avatar player={playerIn(room, playerId)} />
      </span>
    {/each}
  </span>
  {#if all.length > FACES_SHOWN}<b dir="ltr">+{formatNumber(all.length - FACES_SHOWN)}</b>{/if}
{/snippet}

{#if options.length + right.length > 0}
  <section class="row" aria-label={t("page.backing.label")}>
    {#if right.length > 0}
      <p class="inline callout pop">
        {@render faces(right)}
        <Icon name="check" />
        {t("page.backing.calledIt")}
      </p>
    {/if}
    {#if picks.length > 0}
      <b>{t("page.backing.question")}</b>
    {:else if options.length > 0}
      <b class="pop">{t("page.backing.onScreen")}</b>
    {/if}
    {#each picks as { id, by } (id)}
      <p class="inline pop">
        {@render faces(by)}
        <Icon name="right" />
        {#if id === NO_WINNER}{t("page.backing.nobody")}{:else}<PlayerName player={playerIn(room, id)} />{/if}
      </p>
    {/each}
  </section>
{/if}

<style>
  section {
    flex: 1 1 0;
    justify-content: end;
    min-width: min(100%, 9rem);
    font-size: min(1.15rem, 5vw);
  }
  p {
    gap: 0.3em;
    padding-block: 0.15em;
    padding-inline: 0.2em 0.7em;
    border: var(--border);
    border-radius: 2em;
    background: var(--surface);
    font-weight: 600;
  }
  .callout {
    background: var(--mint);
  }
  .faces,
  .faces span {
    display: flex;
  }
  .faces span + span {
    margin-inline-start: -0.5em;
  }
</style>
