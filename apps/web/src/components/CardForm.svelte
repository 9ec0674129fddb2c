<script lang="ts">
  import { parseLongCode } from "@numberhall/rules";
  import { untrack } from "svelte";
  import { Submission } from "../app/requests.svelte.ts";
  import { router } from "../app/router.svelte.ts";
  import { session } from "../app/session.svelte.ts";
  import { t } from "../app/text.ts";
  import Button from "../ui/Button.svelte";

  /** At the door of a group's `room`, that group's code works too. */
  let {
    given = "",
    room,
    onsigned,
  }: { given?: string; room?: string; onsigned?: (groupId: string) => void } = $props();
  const id = $props.id();
  let typed = $state("");
  const form = new Submission(async (code = typed) => {
    const then = onsigned;
    const group = parseLongCode(code, "group");
    if (room && group.ok) return router.go(`join/${group.value}#${room}`);
    const pupil = await session.signIn(code);
    return pupil.ok ? then?.(pupil.id) : pupil;
  });

  $effect(() => void (given && untrack(() => form.run(given))));
</script>

<form class="stack" onsubmit={form.submit}>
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
  {#if form.problem}<p {id} class="problem" role="alert">{form.problem}</p>{/if}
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
