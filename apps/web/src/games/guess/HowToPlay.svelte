<script lang="ts">
  import Lesson from "../../ui/Lesson.svelte";
</script>

<Lesson title="Guess the secret number" tone="sky" picture={[50, "Too low!", 75, "Too high!"]}>
  Each answer tells you which way to go, and the number line closes in. Guessing the middle of what is left is
  a strong plan.
</Lesson>
<Lesson title="Find it before your attempts run out" tone="mint" picture={[62, "Correct!"]}>
  Easy is 1 to 10 in 5 attempts, Medium 1 to 100 in 7, and Hard 1 to 1000 in 5. A typo or a repeat costs
  nothing.
</Lesson>
<Lesson title="On Hard, read the hint closely" tone="grape" picture={[500, "greater than", 600]}>
  Every second guess brings a hint that lies about halfway between your guess and the secret. Where must the
  secret be, then?
</Lesson>
<Lesson title="Beat the room" tone="sun" picture={[10, 8, 7, 6, 5, "points"]}>
  Solving earns 5 points, and the first four get 5, 3, 2 and 1 more. The host decides whether speed or fewer
  attempts comes first.
</Lesson>
