<!-- @component What only the giver of a clue sees: the point, and a way to say that the clue is given. -->
<script lang="ts">
  import { CLUE_CHARACTERS, type Question } from "@numberhall/rules/estimate";
  import { Submission } from "../../app/requests.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import TimeWarning from "../../components/TimeWarning.svelte";
  import Art from "../../ui/Art.svelte";
  import Button from "../../ui/Button.svelte";
  import Spoken from "../../ui/Spoken.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import type { InRound } from "../game.ts";
  import Axis from "./Axis.svelte";
  import { shareOf } from "./numbers.ts";
  import { atLastMoment, ignoreStrayTaps, takeFocus } from "./timing.svelte.ts";
  import { endsOf } from "./wording.ts";

  let { room, round, question }: InRound<"estimate"> & { question: Question } = $props();
  const id = $props.id();
  let typed = $state("");
  const text = $derived(typed.trim() || undefined);
  const percent = $derived(Math.round(100 * shareOf(question, round.point ?? 0)));
  const [low, high] = $derived(endsOf(question));
  const where = $derived(t("page.estimate.clue.point", { percent, low, high }));
  const form = new Submission(() =>
    session.client.request("round:act", {
      code: room.code,
      round: round.number,
      action: "clue",
      question: question.number,
      text,
    }),
  );

  atLastMoment(
    () => (round.stage === "clue" && !room.pause ? round.endsAt : null),
    () => text && !form.busy && form.run(),
  );
</script>

<div class="point" role="img" aria-label={where}>
  <Axis {question}><span class="pop" style:left="{percent}%"><Art name="bullseye" /></span></Axis>
</div>
{#if round.stage === "clue"}
  <form class="stack tight" onsubmit={form.submit} {@attach ignoreStrayTaps} {@attach takeFocus}>
    <p id="{id}-task" class="centred">{t("page.estimate.clue.task")}</p>
    {#if round.company === "friends"}
      <input
        class="field"
        bind:value={typed}
        maxlength={CLUE_CHARACTERS}
        autocomplete="off"
        enterkeyhint="send"
        placeholder={t("page.estimate.clue.field")}
        aria-label={t("page.estimate.clue.field")}
        aria-describedby="{id}-task"
        onkeydown={(event) => event.key === "Enter" && !text && event.preventDefault()}
      />
    {/if}
    {#if form.problem}<p class="problem centred" role="alert">{form.problem}</p>{/if}
    <Button type="submit" tone="sun" size="large" icon="check">
      {text ? t("page.estimate.clue.send") : t("page.estimate.clue.said")}
    </Button>
  </form>
  <Spoken text={low === "…" ? null : where} />
  <TimeWarning endsAt={round.endsAt} />
{:else}
  <Waiting>{t("page.estimate.clue.given")}</Waiting>
{/if}

<style>
  .point {
    padding-top: 2em;
  }
  span {
    position: absolute;
    z-index: 1;
    top: 50%;
    display: flex;
    font-size: 2.4em;
    translate: -50% -50%;
  }
</style>
