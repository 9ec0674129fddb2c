<!-- @component One row of the report, opened: that player's round, which the host can put on the big screen. -->
<script lang="ts">
  import type { Answer, HostReport, ReportRow, Room } from "@numberhall/protocol";
  import { shownName } from "../../app/names.ts";
  import { toast } from "../../app/notices.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";
  import Choice from "../../ui/Choice.svelte";
  import Excerpt from "./Excerpt.svelte";
  import StopProjecting from "./StopProjecting.svelte";

  interface Props {
    room: Room;
    row: ReportRow;
    rounds: HostReport["rounds"];
    back: () => void;
  }

  let { room, row, rounds, back }: Props = $props();
  const code = $derived(room.code);
  let round = $derived(row.rounds.at(-1) ?? 1);
  const wanted = $derived({ code, round, playerId: row.playerId });
  const review: Promise<Answer<"room:review">> = $derived(session.client.request("room:review", wanted));

  async function project(): Promise<void> {
    if ((await session.ask("room:project", wanted)).ok) toast(t("page.coaching.projected"));
  }
</script>

<div class="row" {@attach (bar) => bar.querySelector("button")?.focus()}>
  <Button size="small" icon="left" onclick={back}>{t("page.coaching.back")}</Button>
  <Button size="small" tone="sun" icon="screen" onclick={project}>{t("page.coaching.project")}</Button>
  <StopProjecting {room} />
</div>
{#if row.rounds.length > 1}
  <Choice
    label={t("page.coaching.rounds")}
    options={rounds
      .filter(({ number }) => row.rounds.includes(number))
      .map((each) => ({ value: each.number, label: String(each.round) }))}
    value={round}
    onchange={(chosen) => (round = chosen)}
  />
{/if}
<Excerpt {review} name={shownName(row) || t("page.players.stranger")} />
