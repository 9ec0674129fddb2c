import type { Deal } from "../../../core/game.ts";
import { range } from "../../../testing/numbers.ts";
import { dealFor, Play } from "../../../testing/play.ts";
import { guessGame, type GuessTypes } from "../game.ts";
import { secretOf } from "../race.ts";

export class RacePlay extends Play<GuessTypes> {
  secret(id: string) {
    return secretOf(
      this.round,
      this.round.racers.find((racer) => racer.id === id)!,
    ).value;
  }
  miss(id: string, times = 1) {
    const { min, max } = this.round.settings;
    const taken = [this.secret(id), ...this.own(id).guesses.map((guess) => guess.value)];
    const free = range(min, max).filter((value) => !taken.includes(value));
    for (const value of free.slice(0, times)) this.move(id, value);
  }
  hit(...ids: string[]) {
    for (const id of ids) this.move(id, this.secret(id));
  }
}

export function dealRace(players: string[], settings = {}, terms: Partial<Deal<null>> = {}) {
  return new RacePlay(guessGame, settings, dealFor(players, terms));
}

export const startRace: typeof dealRace = (...terms) => dealRace(...terms).begin();
