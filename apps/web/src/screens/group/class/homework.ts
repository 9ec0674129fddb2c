export function homeworkState(
  played: number,
  rounds: number,
  open: boolean,
): "done" | "begun" | "waiting" | "missed" {
  if (played === rounds) return "done";
  return played > 0 ? "begun" : open ? "waiting" : "missed";
}
