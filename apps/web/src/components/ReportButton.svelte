<!-- @component Tells the operator of a name, in one tap. `code` is the room that it is in, unless it is on a board. -->
<script lang="ts">
  import { nameText } from "../app/names.ts";
  import { toast } from "../app/notices.svelte.ts";
  import { session } from "../app/session.svelte.ts";
  import { t } from "../app/text.ts";
  import Icon from "../ui/Icon.svelte";

  let { playerId, name, code }: { playerId: string; name: string; code?: string } = $props();
  let reported = $state(false);

  async function report(): Promise<void> {
    const thanks = t("page.report.done", { name: nameText(name) });
    reported = (await session.ask("player:report", { playerId, code })).ok;
    if (reported) toast(thanks);
  }
</script>

<button
  class="bare cell muted"
  type="button"
  aria-label={t("page.report.name", { name })}
  title={t("page.report.name", { name })}
  onclick={report}
>
  <Icon name={reported ? "check" : "flag"} />
</button>

<style>
  button {
    flex: none;
    width: min(1.6rem, 8vw);
    height: 2.5rem;
    border-radius: 0.5rem;
    font-size: min(0.8rem, 4vw);
  }
</style>
