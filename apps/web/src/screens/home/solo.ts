// Playing alone. It needs the games' modes, so it is no part of the join screen.

import { nextLevel, PASS_MARK, type Bests } from "@numberhall/rules";
import { session } from "../../app/session.svelte.ts";
import { recall, remember } from "../../app/storage.ts";
import type { Mode, Solo, SoloLevel } from "../../games/mode.ts";
import { soloSettings } from "../../games/setup.ts";
import { arrive, type Entry } from "./entrances.ts";

export type SoloMode = Mode & { solo: Solo };

export interface SoloChoice {
  mode: Mode;
  level: SoloLevel;
  hasExtra?: boolean;
  practice?: boolean;
}

export function bestAt(bests: Bests, { game }: Mode, { value }: SoloLevel): number | undefined {
  return bests[`${game}/${value}`];
}

/** What one tap plays: the level that was played last until it is passed, and then the next. */
export function usualChoice(mode: SoloMode, bests: Bests): SoloChoice {
  const { levels } = mode.solo;
  const named = (wanted?: string | null): SoloLevel | undefined =>
    levels.find(({ value }) => value === wanted);
  const last = named(recall(`solo-${mode.name}`));
  const next = named(
    nextLevel(
      bests,
      mode.game,
      levels.map(({ value }) => value),
    ),
  );
  const level = last && (bestAt(bests, mode, last) ?? 0) < PASS_MARK ? last : (next ?? last ?? levels[0]);
  return { mode, level, hasExtra: recall(`solo-${mode.name}-extra`) !== null };
}

export async function playAlone(
  name: string,
  { mode, level, hasExtra, practice = false }: SoloChoice,
): Promise<Entry> {
  const extra = hasExtra ? mode.solo?.extra : undefined;
  const entry = await session.client.request("room:create", {
    game: mode.game,
    name,
    settings: soloSettings(mode, level, extra),
    options: { rounds: mode.options?.rounds, practice },
  });
  if (!entry.ok) return entry;
  remember(`solo-${mode.name}`, level.value);
  remember(`solo-${mode.name}-extra`, extra ? "on" : null);
  const [{ code }, bot] = [entry.room, level.bot ?? extra?.bot];
  if (bot) await session.ask("room:add-bot", { code, level: bot });
  await session.ask("round:start", { code });
  return arrive(entry);
}
