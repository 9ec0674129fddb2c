<!-- @component For a player who is waiting for others: whom they back to win next, and how their last pick went. -->
<script lang="ts">
  import { NO_WINNER, openPick, type Room } from "@numberhall/protocol";
  import { toast } from "../../app/notices.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { refusalText, sentences, t } from "../../app/text.ts";
  import { secondsUntil } from "../../app/time-left.svelte.ts";
  import { nameIn, playerIn } from "../../components/players.ts";
  import Button from "../../ui/Button.svelte";
  import Icon from "../../ui/Icon.svelte";
  import PlayerName from "../../ui/PlayerName.svelte";
  import Spoken from "../../ui/Spoken.svelte";

  let { room, round }: { room: Room; round: number } = $props();
  const own = $derived(room.backing?.backers.find(({ playerId }) => playerId === room.you.id));
  const freeSince = $derived(own?.heldUntil && secondsUntil(own.heldUntil) === 0 ? own.heldUntil : room.now);
  const options = $derived(openPick({ ...room, now: freeSince }));
  const last = $derived(own?.backs ? undefined : own?.last);
  const verdict = $derived.by(() => {
    if (!own || !last) return undefined;
    if (last.wasRight) return t("page.backing.right", { right: own.right });
    return last.winnerId
      ? t("page.backing.wasOther", { name: nameIn(room, last.winnerId) })
      : t("page.backing.wrong");
  });
  const chosen = $derived(
    own?.backs &&
      (own.backs === NO_WINNER
        ? t("page.backing.youBackNobody")
        : t("page.backing.youBack", { name: nameIn(room, own.backs) })),
  );
  let box = $state<HTMLElement>();

  async function back(playerId: string): Promise<void> {
    const answer = await session.client.request("round:back", { code: room.code, round, playerId });
    // The button has gone, and the next pick should be one Tab away.
    if (answer.ok) box?.focus({ preventScroll: true });
    else if (room.phase === "playing") toast(refusalText(answer.error));
  }
</script>

{#if options || chosen || verdict}
  <section
    class="inset stack tight centred"
    aria-label={t("page.backing.label")}
    tabindex="-1"
    bind:this={box}
  >
    {#if verdict}
      {#key own?.settled}
        <p class={["pop verdict", { callout: last?.wasRight }]}>
          <Icon name={last?.wasRight ? "check" : "close"} />
          {verdict}
        </p>
      {/key}
    {/if}
    {#if options}
      <h2>{own?.backs ? t("page.backing.stick") : t("page.backing.question")}</h2>
      <div class="row centred" {@attach (row) => row.scrollIntoView({ block: "nearest" })}>
        {#each options as id (id)}
          <Button size="small" icon={id === own?.backs ? "flag" : undefined} onclick={() => back(id)}>
            {#if id === NO_WINNER}{t("page.backing.nobody")}{:else}<PlayerName
                player={playerIn(room, id)}
              />{/if}
          </Button>
        {/each}
      </div>
    {:else if chosen}
      <p class="pop"><Icon name="flag" /> <b>{chosen}</b></p>
    {/if}
  </section>
{/if}
<Spoken
  text={chosen || sentences(verdict, options !== null && t("page.backing.question"))}
  sound={last?.wasRight ? "go" : undefined}
/>

<style>
  section {
    outline: none;
  }
  h2 {
    font-size: min(1.25rem, 8vw);
  }
  .verdict {
    padding: 0.2em 0.6em;
    font-weight: 600;
  }
  .callout {
    background: var(--mint);
  }
  .row {
    gap: 0.6rem 0.4rem;
    scroll-margin: 1.5rem;
  }
</style>
