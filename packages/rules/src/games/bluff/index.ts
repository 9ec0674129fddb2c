// What Bluff's own folders in the page and the terminal use of its rules.

export { chanceOfLie, GUESSES, MAX, MIN, rangesLeft, truthAbout, type Guess } from "./board.ts";
export { chooseBluffGuess, choosesToCall, choosesToLie } from "./bot.ts";
export { CIRCLE, type BluffSettings } from "./round.ts";
export { FREE_GUESSES, POINTS } from "./scoring.ts";
export { isFair, type BluffReplay, type Reveal } from "./views.ts";
