<script lang="ts">
  import { parseLongCode } from "@numberhall/rules";
  import { untrack } from "svelte";
  import { router } from "../app/router.svelte.ts";
  import { refusalText, t } from "../app/text.ts";
  import Button from "../ui/Button.svelte";
  import { signIn } from "./sign-in.ts";

  /** At the door of a group's `room`, that group's code works too. */
  let {
    given = "",
    room,
    onsigned,
  }: { given?: string; room?: string; onsigned?: (groupId: string) => void } = $props();
  const id = $props.id();
  let typed = $state("");
  let problem = $state("");

  async function enter(code: string): Promise<void> {
    const group = parseLongCode(code, "group");
    if (room && group.ok) return router.go(`join/${group.value}#${room}`);
    const then = onsigned;
    const pupil = await signIn(code);
    problem = pupil.ok ? "" : refusalText(pupil.error);
    if (pupil.ok) then?.(pupil.id);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void enter(typed);
  }

  $effect(() => void (given && untrack(() => enter(given))));
</script>

<form class="stack" onsubmit={submit}>
  <label>
    {room ? t("page.card.orGroupCode") : t("page.card.code")}
    <input
      class="field"
      dir="ltr"
      bind:value={typed}
      autocomplete="off"
      autocapitalize="characters"
      enterkeyhint="go"
      spellcheck="false"
      aria-describedby={id}
    />
  </label>
  {#if problem}<p {id} class="problem" role="alert">{problem}</p>{/if}
  <Button type="submit" tone="sun" size="large">
    {room ? t("page.join.action") : t("page.card.signIn")}
  </Button>
</form>

<style>
  input {
    font-size: 1.4rem;
    text-align: center;
    text-transform: uppercase;
  }
</style>
