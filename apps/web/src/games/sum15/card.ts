import type { GameCard } from "../game.ts";

export const sum15Card: GameCard<"sum15"> = {
  name: "sum15",
  title: "Sum-15",
  pitch: "Take turns grabbing tiles. Three that make 15 win.",
  tone: "pink",
  emblem: ["4", "5", "6"],
  load: () => import("./parts.ts"),
};
