<!-- @component A team's picture on its shield, 1.8em across. Screen readers skip it. -->
<script lang="ts">
  import type { TeamId } from "@numberhall/rules";
  import { TEAM_ART } from "../ui/art.ts";
  import Art from "../ui/Art.svelte";

  const DARK_PICTURES: readonly TeamId[] = ["grape", "kite"];

  let { id }: { id: TeamId } = $props();
  const [name, colour] = $derived(TEAM_ART[id]);
</script>

<span
  class={["shield", { light: DARK_PICTURES.includes(id) }]}
  style:border-color={colour}
  aria-hidden="true"
>
  <span><Art {name} /></span>
</span>

<style>
  .shield {
    display: inline-grid;
    flex: none;
    place-content: center;
    width: 1.8em;
    height: 1.8em;
    border: 0.11em solid;
    border-radius: 0.35em 0.35em 0.9em 0.9em;
    background: var(--ink);
    box-shadow: 0 0 0 max(1.5px, 0.05em) var(--edge);
    vertical-align: middle;
  }
  .light {
    background: var(--cream);
  }
  .shield span {
    display: flex;
    font-size: 1.15em;
  }
</style>
