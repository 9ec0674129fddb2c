<!-- @component Fetches a replay, and says so while it waits or if it fails. -->
<script lang="ts">
  import type { Answer, Replay } from "@numberhall/protocol";
  import type { Snippet } from "svelte";
  import { session } from "../../app/session.svelte.ts";
  import { refusalText, t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";
  import Waiting from "../../ui/Waiting.svelte";

  interface Props {
    /** Undefined while the replay is still being stored. */
    id: string | undefined;
    children: Snippet<[Replay]>;
    /** Replaces the offer to try again when the replay does not exist. */
    missing?: Snippet<[message: string]>;
  }

  let { id, children, missing }: Props = $props();
  const wanted = $derived(id);
  let answer = $state.raw<Answer<"replay:get"> | null>(null);

  async function load(): Promise<void> {
    const id = wanted;
    answer = null;
    if (id === undefined) return;
    const answered = await session.client.request("replay:get", { id });
    if (id === wanted) answer = answered;
  }

  $effect(() => void load());
</script>

{#if !answer}
  <Waiting>{t("page.replay.fetching")}</Waiting>
{:else if answer.ok}
  {@render children(answer.replay)}
{:else if missing && answer.error.code === "not_found"}
  {@render missing(refusalText(answer.error))}
{:else}
  <div class="row centred" role="alert">
    <p>{refusalText(answer.error)}</p>
    <Button icon="again" onclick={load}>{t("page.nav.retry")}</Button>
  </div>
{/if}
