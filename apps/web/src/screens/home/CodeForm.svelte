<script lang="ts">
  import { CODE_LETTERS, parseLongCode, parseRoomCode, type Refusal } from "@numberhall/rules";
  import { Submission } from "../../app/requests.svelte.ts";
  import { router } from "../../app/router.svelte.ts";
  import { session } from "../../app/session.svelte.ts";
  import { t } from "../../app/text.ts";
  import Button from "../../ui/Button.svelte";

  const id = $props.id();
  let typed = $state("");
  const form = new Submission(() => follow(typed));

  async function enter(code: string): Promise<Refusal | void> {
    const name = await session.currentName();
    const { client } = session;
    const peek = await client.request("room:peek", { code });
    // The room's own screen lets a teacher back in as a spectator.
    const answer =
      peek.ok && name && !peek.teacher ? await client.request("room:join", { code, name }) : peek;
    // The room's own screen can ask for another name, or for a card.
    if (!answer.ok && answer.error.code !== "invalid_name" && answer.error.code !== "not_member")
      return answer;
    router.go(`r/${code}`);
  }

  /** One field takes every code, since their lengths tell them apart. */
  async function follow(text: string): Promise<Refusal | void> {
    const [group, card, room] = [
      parseLongCode(text, "group"),
      parseLongCode(text, "card"),
      parseRoomCode(text),
    ];
    if (room.ok) return enter(room.value);
    if (group.ok) router.go(`join/${group.value}`);
    else if (card.ok) {
      const pupil = await session.signIn(card.value);
      if (!pupil.ok) return pupil;
      router.go(`g/${pupil.id}`);
    } else if (room.error.reason !== "error.code.length") return room;
    else return text.replace(/\P{L}/gu, "").length > CODE_LETTERS.group ? card : room;
  }
</script>

<form class="card" onsubmit={form.submit}>
  <label for={id}>{t("page.home.gotCode")}</label>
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
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.5rem 0.6rem;
  }
  label,
  p {
    grid-column: 1 / -1;
  }
  label {
    font-size: 1.2rem;
    font-weight: 600;
  }
  input {
    padding-inline: 0.3rem;
    font-size: 1.75rem;
    font-weight: 600;
    letter-spacing: 0.14em;
    text-align: center;
    text-transform: uppercase;
  }
  input::placeholder {
    font-weight: 400;
  }
</style>
