<!-- @component The same round again soon palls, so the host is offered a Party match. -->
<script lang="ts">
  import { PARTY_ROUNDS } from "@numberhall/rules";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import { setOptions } from "../../components/configure.ts";
  import { PARTY } from "../../games/party.ts";
  import Button from "../../ui/Button.svelte";

  let { code }: { code: string } = $props();

  async function start(): Promise<void> {
    const request = { code };
    await setOptions({ party: true, practice: false, rounds: PARTY_ROUNDS });
    await session.ask("round:start", request);
  }
</script>

<section class="card stack centred">
  <p>{t("page.party.pitch")}</p>
  <Button tone={PARTY.tone} icon={PARTY.icon} onclick={start}>{t("page.party.play")}</Button>
</section>
