<script lang="ts">
  import { t } from "../../../app/text.ts";
  import { nameIn } from "../../../components/players.ts";
  import type { InRound } from "../../game.ts";
  import Answers from "./Answers.svelte";

  let { room, round }: InRound<"bluff"> = $props();
  const { role, call, lieAt, callCounts, guesses, secret } = $derived(round);
</script>

{#if secret !== undefined}<p>
    <b>{t("page.bluff.reveal.secret", { secret, keeper: "", asking: false })}</b>
  </p>{/if}
{#if role === "keeper"}
  <p>
    {t("page.bluff.review.kept", {
      lied: lieAt !== undefined,
      caught: callCounts?.right ?? 0,
      count: guesses.length,
    })}
  </p>
{:else if role === "guesser"}
  <p>{t("page.bluff.review.call", { call: !call ? "none" : call === lieAt ? "right" : "wrong" })}</p>
{/if}
<Answers reveal={round} nameOf={(id) => nameIn(room, id)} />
