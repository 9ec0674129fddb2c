// Whole rounds, driven through every member of `gameNamed(name)` as a host program would drive them.

import { plain } from "./entries.ts";
import type { Transcript } from "./samples.ts";

const AT = 1_700_000_000_000;

/** A step is a member's name and a player. A `move` without a value takes the game's advice. */
type Script = { settings: object; entrants: Record<string, string>; terms?: object; steps: string };

const PAIR = { ana: "person", ben: "person" };
const SCRIPTS: Record<string, Script[]> = {
  guess: [
    {
      settings: { difficulty: "easy" },
      entrants: { ...PAIR, bot: "perfect", script: "script" },
      steps:
        "move ana 99, move cy 1, admit cy, left ben, move ben 1, admit ben, tick, solve ana, move ana 1, solve script, solve ben, resigned cy, finish",
    },
    {
      settings: { difficulty: "hard", secrets: "own", win: "fewest" },
      entrants: PAIR,
      steps: "move ana 1, solve ana, dropClock, solve ben",
    },
    { settings: { difficulty: "easy", board: "open" }, entrants: PAIR, steps: "move ben 1, solve ana" },
    {
      settings: {},
      entrants: PAIR,
      terms: { unranked: "unlisted" },
      steps: "move ben 1, away ben, stop ana",
    },
    { settings: { roundSeconds: 10 }, entrants: { ana: "person" }, steps: "move ana 1, outage, finish" },
  ],
  sum15: [
    {
      settings: {},
      entrants: PAIR,
      steps:
        "move ben 5, move ana 0, move ana 5, move ben 5, move ben 1, admit cy, move ana, move ben, move ana, move ben, move ana, move ben, move ana",
    },
    { settings: { rule: "any" }, entrants: PAIR, steps: "move ben 6, dropClock, move ana 1, move ben 9" },
    { settings: { turnSeconds: 5 }, entrants: PAIR, steps: "outage, finish" },
    {
      settings: {},
      entrants: { ana: "person", bot: "medium" },
      terms: { firstOfMatch: true, memory: null },
      steps: "move ana 5, tick, resigned ana",
    },
    {
      settings: {},
      entrants: { ...PAIR, cy: "person", dee: "script", eve: "person" },
      terms: { pairAll: true, unranked: "practice" },
      steps: "removed cy, move cy 1, left cy, stop ana",
    },
  ],
};

export function playRounds(rules: any, name: string) {
  const transcript: Transcript = [];
  const game = rules.gameNamed(name);
  const random = rules.seededRandom(15);
  let place = "";
  const call = (member: string, ...args: unknown[]) => {
    const result = game[member](...args);
    transcript.push([`${member} ${place}`, plain(result)]);
    return result;
  };
  transcript.push(["patienceMs ", game.patienceMs]);
  call("parseSettings", { colour: "red" });
  if (name === "guess")
    for (let index = 0; index < 11; index++) call("vary", game.parseSettings({}).value, index, random);
  let memory: unknown = null;

  for (const [index, script] of SCRIPTS[name].entries()) {
    place = `in round ${index}`;
    const entrants = Object.entries(script.entrants).map(([id, kind]) => ({ id, kind }));
    const ids = entrants.map(({ id }) => id);
    const settings = call("parseSettings", script.settings).value;
    call("fillSettings", settings, entrants);
    const points = new Map(ids.map((id, seat) => [id, seat * 2]));
    const terms = { code: "BKTRW", number: index + 1, entrants, points, memory, random, unranked: null };
    const deal = { ...terms, firstOfMatch: index === 0, pairAll: false, ...script.terms };
    call("deal", settings, { ...deal, entrants: [] });
    let now = AT;
    let round = call("begin", call("deal", settings, deal).value, now);
    const moment = (servingSince = 0) => ({ now, servingSince, random });

    const apply = (event: unknown) => {
      if (!event) return;
      const before = round;
      round = call("apply", round, event);
      for (const member of ["isOver", "dueAt", "leaders", "points"]) call(member, round);
      call("scores", round, event);
      call("sharedView", round, ids);
      for (const viewer of ["ana", "watcher"]) {
        call("ownView", round, viewer, "ben");
        call("concerns", before, round, viewer);
      }
    };
    const move = (id: string, typed?: string) => {
      const value = typed ?? call("advise", round, id).value?.value;
      const moved = call("move", round, id, value, moment());
      apply(moved.value?.event);
      return moved.ok;
    };
    const tick = (outage = false) => {
      now = Math.max(now, game.dueAt(round));
      apply(call("tick", round, moment(outage ? now + 1 : 0)));
    };

    for (const step of script.steps.split(", ")) {
      place = `in round ${index} at "${step}"`;
      now += 700;
      const [verb, id, value] = step.split(" ");
      if (verb === "move") move(id, value);
      else if (verb === "solve") for (let turn = 0; turn < 10 && !game.isOver(round) && move(id);) turn++;
      else if (verb === "admit") apply(call("admit", round, { id, kind: "person" }, moment()));
      else if (verb === "stop") apply(call("stop", round, id));
      else if (verb === "dropClock") apply(call("dropClock"));
      else if (verb === "tick" || verb === "outage") tick(verb === "outage");
      else if (verb === "finish") for (let turn = 0; turn < 10 && !game.isOver(round); turn++) tick();
      else apply(call("withdraw", round, id, verb, { at: now, by: verb === "removed" ? "ana" : undefined }));
      call("holdUps", round, () => AT);
      call("holdUps", round, (playerId: string) => (playerId === "ben" ? AT : null));
    }
    place = `after round ${index}`;
    for (const id of ["ana", "watcher"]) call("isIn", round, id);
    for (const id of ids) call("ownView", round, id, null);
    for (const left of [0, 3]) call("settlesMatch", round, points, left);
    for (const member of ["isOver", "finishes", "replay"]) call(member, round);
    memory = call("remember", round, memory);
  }
  return transcript;
}
