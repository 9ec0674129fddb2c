// A quiet room beside what a teacher does with a class: after a school year, ten times that, and at every limit.
// The teacher opens Progress, downloads the spreadsheet, moves and removes a pupil, and deletes the class.

import { setTimeout as sleep } from "node:timers/promises";
import { bytesFree, EXTENT } from "../../apps/server/src/groups/extent.ts";
import { roundPart, type GroupRound } from "../../apps/server/src/groups/history.ts";
import { pagesOf, rowsPart } from "../../apps/server/src/groups/weeks.ts";
import type { Archive } from "../../apps/server/src/store/archive.ts";
import { HISTORY, type Store } from "../../apps/server/src/store/store.ts";
import { GROUP_LIMITS, type Card, type ProgressFile } from "../../packages/protocol/src/index.ts";
import { range } from "../load/pacing.ts";
import { startQuietRoom } from "../load/quiet-sampler.ts";
import { fillClass, openClass, overfill, type Played, type Year } from "../load/school-year.ts";
import { bisect, SocketPlayer } from "../load/socket-players.ts";
import type { Outcome } from "../plan.ts";
import type { Trial } from "../rig/isolation.ts";
import { deploy } from "../rig/servers.ts";
import { openStoreOf } from "../rig/store.ts";
import { percentile, sum } from "../statistics.ts";

/** Long enough for the embedded store's checkpoint after a deletion to be in the sample. */
const SETTLE_MS = 650;
const TOKEN = "t".repeat(43);
const { members, challenges, seasons, lessons } = GROUP_LIMITS;

const YEARS: Record<string, Year> = {
  "A school year of 30 pupils": {
    pupils: 30,
    weeks: 39,
    roundsAWeek: 12,
    homework: 39,
    seasons: 3,
    lessons: 5,
  },
  "Ten times that": { pupils: 30, weeks: 39, roundsAWeek: 120, homework: challenges, seasons, lessons },
  "A class at every limit": {
    pupils: members - 1,
    weeks: 55,
    roundsAWeek: 11,
    homework: challenges,
    seasons,
    lessons,
  },
};

async function connected(url: string, token?: string): Promise<SocketPlayer> {
  const player = new SocketPlayer(url, { auth: { token } });
  await player.connected();
  return player;
}

async function newClass(teacher: SocketPlayer): Promise<{ id: string; code: string }> {
  const { group } = await teacher.ask("group:create", {
    name: "Otters",
    kind: "class",
    playerName: "Ms Rao",
  });
  if (!group) throw new Error("an answer had no group");
  return group;
}

async function addPupils(teacher: SocketPlayer, id: string, count: number): Promise<string[]> {
  const ids: string[] = [];
  while (ids.length < count) {
    const names = range(Math.min(GROUP_LIMITS.cards, count - ids.length)).map(
      (at) => `Pupil ${ids.length + at}`,
    );
    const { cards } = (await teacher.ask("group:add-pupils", { id, names })) as { cards: Card[] };
    ids.push(...cards.map(({ playerId }) => playerId));
  }
  return ids;
}

async function playOnce(url: string, teacher: SocketPlayer, store: Store): Promise<Played> {
  const [{ id, code }, pupil] = [await newClass(teacher), await connected(url)];
  await pupil.ask("group:join", { code, name: "Ana" });
  const settings = { countdownSeconds: 0, secrets: "own" };
  const { room } = await teacher.ask("room:create", {
    name: "",
    game: "guess",
    group: id,
    as: "spectator",
    settings,
  });
  teacher.code = pupil.code = room?.code ?? "";
  const playerId = (await pupil.ask("room:join")).room?.you.id ?? "";
  await teacher.ask("round:start");
  await bisect(pupil);
  for (; ; await sleep(50)) {
    const draft = await openClass(store, id);
    const [page] = await pagesOf(draft, playerId);
    const [row] = page ? await draft.get(rowsPart(playerId, page)) : [];
    if (row) return { row, round: (await draft.get(roundPart(row.replayId))) as GroupRound };
  }
}

/** It reads what is really stored, and not the server's own count. */
async function storedBytes(archive: Archive, id: string): Promise<{ all: number; history: number }> {
  const bytes = { all: 0, history: 0 };
  for await (const { parts } of archive.record(id))
    for (const [name, text] of Object.entries(parts)) {
      bytes.all += Buffer.byteLength(name + text);
      if (name.startsWith(HISTORY)) bytes.history += Buffer.byteLength(name + text);
    }
  return bytes;
}

export async function measure(trial: Trial): Promise<Outcome> {
  const deployment = await deploy(trial, { TRUST_PROXY: "loopback" });
  const [{ url }] = deployment.servers;
  const [store, teacher] = [await openStoreOf(deployment, trial), await connected(url, TOKEN)];
  const played = await playOnce(url, teacher, store);
  const [figures, problems]: [Outcome["figures"], string[]] = [{}, []];

  const classes = [];
  for (const [name, whole] of Object.entries(YEARS)) {
    const year = trial.quick ? { ...whole, weeks: 8, pupils: Math.ceil(whole.pupils / 3) } : whole;
    const { id } = await newClass(teacher);
    const ids = await addPupils(teacher, id, year.pupils);
    await fillClass(store, id, ids, played, year);
    const { all, history } = await storedBytes(store.archive, id);
    Object.assign(figures, { [`history:${name}`]: history, [`stored:${name}`]: all });
    classes.push({ name, id, ids, to: (await newClass(teacher)).id });
  }

  const takeSample = await startQuietRoom(url);
  for (const { name, id, ids, to } of classes) {
    let file = new ArrayBuffer(0);
    const actions: Record<string, () => Promise<unknown>> = {
      Progress: () => teacher.ask("group:progress", { id }),
      "A pupil's rounds": () => teacher.ask("group:rounds", { id, playerId: ids[0] }),
      async "The spreadsheet"() {
        const headers = { Authorization: `Bearer ${TOKEN}` };
        file = await (await fetch(`${url}/api/groups/${id}/progress`, { headers })).arrayBuffer();
      },
      "Moving a pupil": () => teacher.ask("group:move-pupils", { id, to, playerIds: [ids[1]] }),
      "Removing a pupil": () => teacher.ask("group:remove", { id, playerId: ids[2] }),
      async "Forgetting a third of the rounds"() {
        await overfill(store, id);
        await teacher.ask("group:get", { id });
        while (bytesFree((await openClass(store, id)).peek(EXTENT)) < 0) await sleep(50);
      },
      async "Deleting the class"() {
        await teacher.ask("group:delete", { id });
        while (await store.records.read(id, [])) await sleep(50);
      },
    };
    for (const [action, run] of Object.entries(actions)) {
      await takeSample();
      const began = performance.now();
      await run();
      figures[`took:${name}:${action}`] = performance.now() - began;
      await sleep(SETTLE_MS);
      const { answerMs, failures } = await takeSample();
      figures[`slowest:${name}:${action}`] = percentile(answerMs, 100);
      figures.failures = (figures.failures ?? 0) + failures;
    }
    const { progress, rounds } = JSON.parse(Buffer.from(file).toString()) as ProgressFile;
    const counted = sum(progress.pupils.flatMap(({ weeks }) => weeks.map((week) => week.rounds)));
    if (progress.pupils.length !== ids.length || rounds.length !== counted || counted === 0)
      problems.push(`${name}: the spreadsheet has ${rounds.length} rounds, and its totals ${counted}`);
    figures[`rounds:${name}`] = rounds.length;
  }
  await store.close();
  return { figures, problems };
}
