<!-- @component One step of a game's rules: a picture made of tiles, a heading and a few words. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Picture from "./Picture.svelte";
  import type { Tone } from "./tones.ts";

  interface Props {
    title: string;
    picture: string;
    tone: Tone;
    children: Snippet;
  }

  let { title, picture, tone, children }: Props = $props();
</script>

<div class="lesson inset">
  <h3>{title}</h3>
  <p class="picture"><Picture {picture} {tone} /></p>
  <p>{@render children()}</p>
</div>

<style>
  .lesson {
    display: grid;
    gap: 0.5rem;
    padding: min(0.8rem, 4vw);
    grid-template-columns: minmax(0, 1fr);
  }
  .picture {
    display: flex;
    font-size: min(1.4rem, 7vw);
  }
</style>
