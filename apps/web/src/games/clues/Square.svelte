<!-- @component One number of a grid. It fills its cell. -->
<script lang="ts">
  interface Props {
    value: number;
    look: "open" | "out" | "wrong" | "proposed" | "secret";
  }

  let { value, look }: Props = $props();
</script>

<span class="middle {look}">{value}</span>

<style>
  span {
    height: 100%;
    border: max(1px, 0.06em) solid var(--edge);
    border-radius: 0.36em;
    background: light-dark(#ffffff, var(--cream));
    color: var(--ink);
    font-weight: 600;
    line-height: 1;
    white-space: nowrap;
    transition: scale 0.3s var(--spring);
  }
  .out,
  .wrong {
    --stroke: var(--muted);
    background: linear-gradient(to top left, transparent 48%, var(--stroke) 48% 52%, transparent 52%);
    font-weight: 400;
    scale: 0.8;
  }
  .out {
    border-color: transparent;
    color: var(--muted);
  }
  .wrong {
    --stroke: var(--ink);
    background-color: var(--coral);
  }
  .proposed {
    border-radius: 50%;
    background: var(--sun);
  }
  .secret {
    position: relative;
    background: var(--mint);
    box-shadow: 0 0 1em var(--mint);
    scale: var(--secret-scale, 1.6);
  }
  @media (forced-colors: active) {
    .out,
    .wrong {
      border: 0;
      text-decoration: line-through;
    }
  }
</style>
