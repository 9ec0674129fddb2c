<!-- @component One box for a room's code, a group's and a card's. -->
<script lang="ts">
  import { Submission } from "../../app/requests.svelte.ts";
  import { t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";
  import { followCode } from "./entrances.ts";

  let { label }: { label: string } = $props();
  const id = $props.id();
  let typed = $state("");
  const form = new Submission(() => followCode(typed));
</script>

<form onsubmit={form.submit}>
  <label for={id}>{label}</label>
  <input
    {id}
    class="field"
    dir="ltr"
    bind:value={typed}
    placeholder={t("page.home.codePlaceholder")}
    autocomplete="off"
    autocapitalize="characters"
    enterkeyhint="go"
    spellcheck="false"
    aria-describedby="{id}-problem"
  />
  <Button type="submit" tone="sun" size="large">{t("page.join.action")}</Button>
  {#if form.problem}<p id="{id}-problem" class="problem" role="alert">{form.problem}</p>{/if}
</form>

<style>
  form {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem 0.6rem;
    text-align: start;
  }
  label,
  .problem {
    width: 100%;
  }
  label {
    font-weight: 600;
  }
  input {
    flex: 99 1 8rem;
    padding-inline: 0.3rem;
    font-size: min(1.75rem, 11vw);
    font-weight: 600;
    letter-spacing: 0.14em;
    text-align: center;
    text-transform: uppercase;
  }
  input::placeholder {
    font-weight: 400;
  }
  form > :global(button) {
    flex: 1 1 auto;
  }
</style>
