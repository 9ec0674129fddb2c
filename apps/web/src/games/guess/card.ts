import type { GameCard } from "../game.ts";

export const guessCard: GameCard<"guess"> = {
  name: "guess",
  title: "Guessing race",
  pitch: "Too low? Too high? Find the secret number first.",
  tone: "sky",
  emblem: ["1", "?", "100"],
  load: () => import("./parts.ts"),
};
