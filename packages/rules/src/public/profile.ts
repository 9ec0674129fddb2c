// The package's users get a profile with the first two games' records laid out flat beside the totals.

import { raceRecords, type RaceRecord } from "../games/guess/records.ts";
import { sum15Records, type Sum15Record } from "../games/sum15/records.ts";
import * as stored from "../ranking/profile.ts";
import type { AnyGame } from "./game.ts";

export interface Profile extends Omit<stored.Profile, "records">, RaceRecord, Sum15Record {}

function flattened({ records, ...totals }: stored.Profile): Profile {
  return { ...totals, ...raceRecords.empty, ...records.guess, ...sum15Records.empty, ...records.sum15 };
}

export function emptyProfile(id: string): Profile {
  return structuredClone(flattened(stored.emptyProfile(id)));
}

export function withScore(profile: Profile, score: AnyGame["score"], at: number, replayId: string): Profile {
  const { spread, best, latestWins, form, accuracies, sprints, versus, ...rest } = profile;
  const records = { guess: { spread, best, latestWins, form, accuracies, sprints }, sum15: { versus } };
  return flattened(stored.withScore({ ...rest, records }, score, at, replayId));
}
