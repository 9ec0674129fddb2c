<script lang="ts">
  import { toneAt } from "./tones.ts";

  const pieces = Array.from({ length: 30 }, (_, index) => ({
    index,
    left: `${Math.random() * 96}%`,
    delay: `${Math.random() * 0.7}s`,
    spin: `${Math.random() * 900 - 450}deg`,
  }));
</script>

<div class="overlay" aria-hidden="true">
  {#each pieces as { index, left, delay, spin } (index)}
    <i style:left style:animation-delay={delay} style:--spin={spin} style:background="var(--{toneAt(index)})"
    ></i>
  {/each}
</div>

<style>
  div {
    z-index: 5;
  }
  i {
    position: absolute;
    top: -2rem;
    width: 0.9rem;
    height: 0.9rem;
    border: var(--border);
    border-radius: 0.25rem;
    animation: fall 1.7s ease-in;
  }
  @keyframes fall {
    to {
      transform: translateY(calc(100vh + 4rem)) rotate(var(--spin));
    }
  }
</style>
