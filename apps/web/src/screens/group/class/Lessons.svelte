<script lang="ts">
  import { GROUP_LIMITS, type Answer, type Group } from "@numberhall/protocol";
  import { exercisesFor, shippedLessons } from "@numberhall/rules";
  import { session } from "../../../app/session.svelte.ts";
  import { t } from "../../../app/text.ts";
  import { DEFAULT_GAME } from "../../../games/registry.ts";
  import Button from "../../../ui/Button.svelte";
  import ConfirmButton from "../../../ui/ConfirmButton.svelte";
  import FormDialog from "../FormDialog.svelte";
  import { lessonTitle, openRoom } from "../group.ts";
  import RoundsEditor from "../RoundsEditor.svelte";

  let { group }: { group: Group } = $props();
  let open = $state(false);
  let edited = $state<{ lesson?: string; title: string; rounds: string[] }>({ title: "", rounds: [] });
  const titles = new Map(exercisesFor("together").map(({ name, title }) => [name, t(title)]));
  const lessons = $derived([
    ...(group.lessons ?? []).map((lesson) => ({ ...lesson, notes: "" })),
    ...shippedLessons().map(({ id, aim, rounds }) => ({
      id,
      title: lessonTitle({ id }),
      notes: t(aim),
      rounds,
    })),
  ]);

  function edit(lesson: typeof edited): void {
    [edited, open] = [lesson, true];
  }

  function save(): Promise<Answer<"group:save-lesson">> {
    return session.client.request("group:save-lesson", { id: group.id, ...$state.snapshot(edited) });
  }
</script>

<section class="card stack tight">
  <h2>{t("page.lessons.title")}</h2>
  {#each lessons as { id, title, notes, rounds } (id)}
    <article class="inset" aria-label={title}>
      <details>
        <summary>
          <b><bdi>{title}</bdi></b>
          <small class="muted">{t("page.match.rounds", { rounds: rounds.length })}</small>
        </summary>
        <div class="stack">
          {#if notes}<p>{notes}</p>{/if}
          <ol>
            {#each rounds as name, index (index)}<li>{titles.get(name)}</li>{/each}
          </ol>
          <p class="row">
            <Button
              size="small"
              icon="pencil"
              onclick={() => edit({ lesson: notes ? undefined : id, title, rounds: [...rounds] })}
            >
              {t("page.lessons.edit", { copy: notes !== "" })}
            </Button>
            {#if !notes}
              <ConfirmButton
                tone="quiet"
                size="small"
                warning={t("page.lessons.removeWarning", { title })}
                sure={t("page.group.removeSure")}
                onconfirm={() => session.ask("group:remove-lesson", { id: group.id, lesson: id })}
              >
                {t("page.group.remove")}
              </ConfirmButton>
            {/if}
          </p>
        </div>
      </details>
      <Button
        size="small"
        tone="sun"
        icon="play"
        aria-label={t("page.lessons.startNamed", { title })}
        onclick={() => openRoom(group, id)}
      >
        {t("page.lessons.start")}
      </Button>
    </article>
  {/each}
  <p class="row centred">
    <Button
      size="small"
      icon="plus"
      onclick={() => edit({ title: "", rounds: [...(DEFAULT_GAME.exercises?.lesson ?? [])] })}
    >
      {t("page.lessons.new")}
    </Button>
    <Button size="small" icon="sliders" onclick={() => openRoom(group)}>{t("page.lessons.free")}</Button>
  </p>
</section>

{#if open}
  <FormDialog
    title={t("page.lessons.new")}
    action={t("page.lessons.save")}
    send={save}
    onclose={() => (open = false)}
  >
    <label>
      {t("page.rounds.title")} <input class="field" bind:value={edited.title} required data-autofocus />
    </label>
    <RoundsEditor bind:rounds={edited.rounds} way="together" most={GROUP_LIMITS.lessonRounds} />
  </FormDialog>
{/if}

<style>
  article {
    display: flex;
    align-items: start;
    gap: 0.5rem;
    padding: 0.4rem min(0.7rem, 3.5vw) 0.6rem;
    flex-wrap: wrap;
  }
  small {
    white-space: nowrap;
  }
  details {
    flex: 1 1 8rem;
    min-width: 0;
  }
</style>
