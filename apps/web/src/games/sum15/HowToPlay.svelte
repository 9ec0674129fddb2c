<script lang="ts">
  import Lesson from "../../ui/Lesson.svelte";
</script>

<Lesson title="Take turns picking a tile" tone="sun" picture={[1, 2, 3, "…", 9]}>
  There is one of each, so a tile that you take is one that your rival cannot have.
</Lesson>
<Lesson title="Three that add up to 15 win" tone="mint" picture={[1, "+", 5, "+", 9, "= 15"]}>
  Other tiles in your hand do no harm. If all nine go and nobody has won, it is a draw.
</Lesson>
<Lesson title="Two are not enough" tone="coral" picture={[7, "+", 8, "is no win"]}>
  Unless the host has chosen “Two or more”. The rule in force is always under the board.
</Lesson>
<Lesson title="Block, and set traps" tone="pink" picture={[2, 6, "needs", 7]}>
  Take the tile that your rival needs, and try to need two at once yourself. Running out of time loses.
</Lesson>
