<script lang="ts">
  import { untrack } from "svelte";
  import { refusalText, t } from "../app/text.ts";
  import Button from "../ui/Button.svelte";
  import { signIn } from "./sign-in.ts";

  let { given = "", onsigned }: { given?: string; onsigned?: (groupId: string) => void } = $props();
  const id = $props.id();
  let typed = $state("");
  let problem = $state("");

  async function enter(code: string): Promise<void> {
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
    {t("page.card.code")}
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
  <Button type="submit" tone="sun" size="large">{t("page.card.signIn")}</Button>
</form>

<style>
  input {
    font-size: 1.4rem;
    text-align: center;
    text-transform: uppercase;
  }
</style>
