// The markers that a screen may show, and who it may say that they belong to.
import type { EstimateRound } from "@numberhall/protocol";
import { errorOf, payoutOf, type Reveal } from "@numberhall/rules/estimate";

type Company = EstimateRound["company"];

export interface Pin {
  value: number;
  /** Missing where nobody is to know whose it is. */
  playerId?: string;
  /** These are known once the truth is out. */
  isClosest?: boolean;
  isWildest?: boolean;
  points?: number;
  /** How many bets lie on it, and what backing it can win. */
  backers?: number;
  payout?: number;
}

/** Every screen gets the same order, and it says nothing about who is closest. */
function byValue(a: Pin, b: Pin): number {
  return a.value - b.value || (a.playerId ?? "").localeCompare(b.playerId ?? "", "en");
}

/** While bets are taken. `youId` is missing on a screen that everyone sees. */
export function pinsToBack(
  { markers = [], company }: Pick<EstimateRound, "markers" | "company">,
  youId?: string,
): Pin[] {
  const values = markers.map(({ value }) => value);
  return markers
    .map(({ value, playerId }) => ({
      value,
      playerId: company !== "pupils" || playerId === youId ? playerId : undefined,
      payout: payoutOf(value, values),
    }))
    .sort(byValue);
}

/**
 * From the lowest. A teacher's view names every pupil, and may be on the projector, so the names are dropped here.
 * Until the truth `isOut`, nothing marks the closest.
 */
export function pinsOf(reveal: Reveal, company: Company, isOut: boolean, youId?: string): Pin[] {
  const { question, truth, answers, others, closestIds, wildestId, bets = [] } = reveal;
  const isOpen = company !== "pupils";
  const pins = [
    ...answers.map(({ value, playerId, points }): Pin => {
      if (!isOpen && playerId !== youId) return { value };
      return isOut
        ? { value, playerId, points, isWildest: isOpen && playerId === wildestId }
        : { value, playerId };
    }),
    ...others.map((value): Pin => ({ value })),
  ].sort(byValue);
  for (const { value, count, won } of bets) {
    const backed = pins.find((pin) => pin.value === value);
    // Once the truth is out, only the bets that won stay on the line.
    if (backed && (!isOut || won > 0)) backed.backers = count;
  }
  if (!isOut || closestIds.length === 0 || pins[0]?.value === pins.at(-1)?.value) return pins;

  const least = Math.min(...pins.map(({ value }) => errorOf(question, truth, value)));
  const closest = pins.filter(({ value }) => errorOf(question, truth, value) === least);
  const unplaced = closestIds.filter((id) => pins.every(({ playerId }) => playerId !== id));
  // With a marker as close on each side, a pupil's view does not say whose is which.
  const isOneSpot = closest.every(({ value }) => value === closest[0]?.value);
  for (const pin of closest) {
    pin.isClosest = true;
    if (isOneSpot) pin.playerId ??= unplaced.shift();
  }
  return pins;
}
