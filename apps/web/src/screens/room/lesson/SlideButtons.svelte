<!-- @component Steps through a class's answers. -->
<script lang="ts">
  import type { Discussion, Room } from "@numberhall/protocol";
  import { t } from "../../../app/text.ts";
  import Button from "../../../ui/Button.svelte";
  import { maySteer } from "../flow.ts";
  import { discuss } from "./discussion.ts";

  let { room, discussion }: { room: Room; discussion: Discussion } = $props();
  const { slide, slides } = $derived(discussion);
  // It goes round, so that neither button is ever disabled under the focus.
  const step = (by: number): Promise<unknown> => discuss(room, { slide: (slide + by + slides) % slides });
</script>

{#if slides > 1}
  <div class="inline centred">
    {#if maySteer(room)}<Button
        size="small"
        icon="left"
        aria-label={t("page.lessons.talk.back")}
        onclick={() => step(-1)}
      />{/if}
    <b role="status">{t("page.lessons.talk.slide", { slide: slide + 1, slides })}</b>
    {#if maySteer(room)}
      <Button
        size="small"
        tone="sky"
        icon="right"
        aria-label={t("page.lessons.talk.on")}
        onclick={() => step(1)}
      />
    {/if}
  </div>
{/if}
