/** How the answer to a guess looks, in every game that has guesses. */
export const FEEDBACK_LOOK = {
  low: { tone: "sky", icon: "up" },
  high: { tone: "coral", icon: "down" },
  wrong: { tone: "cream", icon: "close" },
  correct: { tone: "mint", icon: "check" },
  waiting: { tone: "cream", icon: "help" },
} as const;
