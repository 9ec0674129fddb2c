// Random evenings, checked after every step. The standings are those that the page's own code makes of each view.

import { between, GAME_NAMES, gameNamed, pick, seededRandom, teamIds } from "@numberhall/rules";
import { describe, expect, it } from "vitest";
import { cluesMove, estimateAct, targetAct } from "../../testing/moves.ts";
import { leadersOf } from "../../../../web/src/games/guess/stage/scene.ts";
import { lanesOf } from "../../../../web/src/games/guess/standings.ts";
import { matchPlaces } from "../../../../web/src/screens/room/match-places.ts";
import { matchFaults } from "../../testing/simulation/match-faults.ts";
import { isSeated, presentMembers } from "./members.ts";
import { runningRound } from "./state.ts";
import { evening, resultRows } from "./testing/evening.ts";

const SEEDS = Number(process.env.SEEDS ?? 24);
const STEPS = 250;
const IDS = ["ana", "ben", "cy", "di", "ed", "flo"];

const CHANGES = [
  { game: "guess" },
  { game: "sum15" },
  { game: "bluff" },
  { game: "estimate", settings: { questions: 2, bets: true } },
  { game: "target" },
  { game: "clues", settings: { puzzles: 1, tableSize: 2 } },
  { settings: { countdownSeconds: 0, win: "accuracy" } },
  { settings: { countdownSeconds: 0 } },
  { settings: { countdownSeconds: 3 } },
  ...[1, 2, 3, 5].map((rounds) => ({ options: { rounds } })),
  ...["all", "one", "winner"].map((pairing) => ({ options: { pairing } })),
  ...["auto", "host"].map((advance) => ({ options: { advance } })),
  ...["typed", "generated"].map((names) => ({ options: { names } })),
  ...["locked", "listed", "lateJoin", "mixed", "party"].flatMap((option) =>
    [true, false].map((on) => ({ options: { [option]: on } })),
  ),
];

function play(room, id, random) {
  const { game, phase, round, pause } = room.view(id);
  if (phase !== "playing" || pause) return;
  if (game === "sum15") {
    if (round.turn === id) room.must(id, "round:move", { value: pick(round.available, random) });
  } else if (game === "bluff") {
    const act = (fields) => room.ask(id, "round:act", fields);
    if (round.turn === id) room.must(id, "round:move", { value: between(1, 4, random) });
    else if (round.role === "guesser") act({ action: "call", attempt: round.callable });
    else if (round.stage === "hiding") act({ action: "hide", value: between(1, 4, random) });
    else act({ action: "answer", attempt: round.guesses.length, lie: random(3) === 0 });
  } else if (game === "clues") {
    const move = cluesMove(round, id, "medium", random);
    if (move) room.must(id, ...move);
  } else if (game === "estimate" || game === "target") {
    const act = (game === "target" ? targetAct : estimateAct)(round, "medium", random);
    if (act) room.must(id, "round:act", act);
  } else if (round.standing) room.solve(id);
}

/** Each step with how often it is taken. A refusal is as good a step as any. */
function stepsFor(room, random, nameFor, isSteady) {
  const anyone = () => pick(IDS, random);
  const host = (request, payload) => room.ask(room.state.hostId || "ana", request, payload);
  const own = (request, payload) => {
    const id = anyone();
    return room.ask(id, request, payload?.(id));
  };
  const steps = [
    [6, () => own("room:join", (id) => ({ name: nameFor(id), as: "player" }))],
    [1, () => own("room:join", (id) => ({ name: nameFor(id), as: "spectator" }))],
    [2, () => own("room:leave")],
    [1, () => own("room:rename", (id) => ({ playerId: id, name: nameFor(id) }))],
    [1, () => own("round:resign")],
    [1, (id = anyone()) => room.renameElsewhere(id, nameFor(id))],
    [1, (id = anyone()) => host("room:rename", { playerId: id, name: nameFor(id) })],
    [2, () => room.present(anyone(), false)],
    [3, () => room.present(anyone(), true)],
    [1, () => room.walkOff(anyone())],
    [1, () => random(4) === 0 && host("room:remove", { playerId: anyone() })],
    [1, () => host("room:host", { playerId: anyone() })],
    [1, () => random(4) === 0 && host("room:add-bot", { level: "easy" })],
    [isSteady ? 0 : 5, () => host("room:configure", { ...pick(CHANGES, random), keepMatch: random(5) > 0 })],
    [isSteady ? 25 : 7, () => host("round:start")],
    [isSteady ? 20 : 2, () => host("round:end")],
    [isSteady ? 0 : 1, () => host(pick(["room:end-match", "room:lobby"], random))],
    [1, () => host("room:pause")],
    [3, () => host("room:resume")],
    [2, () => host("round:skip")],
    [2, () => own("round:ready")],
    [3, () => own("round:back", () => ({ playerId: anyone() }))],
    [1, () => random(3) === 0 && host("room:host-plays", { plays: random(2) === 0 })],
    [isSteady ? 0 : 1, () => host("room:configure", { options: { teams: pick([0, 0, 2, 3], random) } })],
    [1, () => host("room:move-to-team", { playerId: anyone(), teamId: pick(teamIds(3), random) })],
    [1, () => random(3) === 0 && host("room:shuffle-teams")],
    [4, () => room.pass(between(1, pick([5_000, 90_000], random), random))],
    [10, () => presentMembers(room.state).forEach(({ id }) => random(3) > 0 && play(room, id, random))],
  ];
  return steps.flatMap(([weight, step]) => Array(weight).fill(step));
}

function withoutNamesOf(rows, id) {
  const nameIn = (round) => rows.find((row) => row.round === round && row.playerId === id)?.name;
  return rows.map((row) => {
    if (row.playerId === id) return { ...row, name: null, joinedAs: null };
    return row.rival === nameIn(row.round) ? { ...row, rival: null } : row;
  });
}

function expectMatchToAgree(view, rows) {
  const totals = new Map();
  for (const { playerId, points } of rows) totals.set(playerId, (totals.get(playerId) ?? 0) + points);
  const placeOf = (points) => 1 + [...totals.values()].filter((other) => other > points).length;
  const exported = Object.fromEntries([...totals].map(([id, points]) => [id, [points, placeOf(points)]]));
  const shown = Object.fromEntries(
    matchPlaces(view).map(({ player, points, place }) => [player.id, [points, place]]),
  );
  if (view.phase === "results" || view.phase === "lobby") expect(shown).toEqual(exported);
  else for (const [id, points] of totals) expect(shown[id][0]).toBeGreaterThanOrEqual(points);
  const { standing, id } = view.you;
  expect(standing && [standing.points, standing.place]).toEqual(exported[id]);
}

function expectTeamsToAgree(view, rows) {
  const { teams = [], players, you } = view;
  for (const { id, points } of teams) {
    const means = new Map<number, number>(
      rows.flatMap((row) => (row.team === id ? [[row.round, row.teamPoints ?? 0]] : [])),
    );
    expect(points).toBeCloseTo(
      [...means.values()].reduce((sum, mean) => sum + mean, 0),
      1,
    );
  }
  if (teams.length > 0)
    expect(teams.flatMap(({ playerIds }) => playerIds).sort()).toEqual(players.map(({ id }) => id).sort());
  expect(you.teamId).toBe(teams.find(({ playerIds }) => playerIds.includes(you.id))?.id);
}

function expectRoundToAgree(view, rows) {
  const { round, game } = view;
  const byId = (entries) => Object.fromEntries(entries);
  if (game === "bluff") {
    const scored = rows.filter(({ points }) => points > 0).map(({ playerId, points }) => [playerId, points]);
    if (view.match.kind) return;
    expect(scored).toEqual(
      expect.arrayContaining(round.scores.map(({ playerId, points }) => [playerId, points])),
    );
    return;
  }
  if (game === "estimate" || game === "target" || game === "clues") {
    const pointsOf = (each) =>
      byId(each.map(({ playerId, points, accuracy }) => [playerId, points ?? accuracy ?? 0]));
    // A Party match puts a round's points on its own scale.
    if (!view.match.kind) expect(pointsOf(round.standings)).toEqual(pointsOf(rows));
    return;
  }
  if (game === "sum15") {
    const winners = round.tables.map(({ outcome }) => outcome.winnerId);
    for (const { playerId, outcome } of rows) expect(winners.includes(playerId)).toBe(outcome === "won");
    return;
  }
  // A sprint's lane shows the attempts at its latest secret only.
  const attemptsOf = (count) => (view.settings.variant === "sprint" ? undefined : count);
  const exported = byId(
    rows.map(({ playerId, place, moves }) => [playerId, [place ?? undefined, attemptsOf(moves)]]),
  );
  const lanes = lanesOf(view, round);
  expect(
    byId(lanes.map(({ playerId, place, attempts }) => [playerId, [place, attemptsOf(attempts)]])),
  ).toEqual(exported);
  expect([round.racing, round.solved]).toEqual([rows.length, rows.filter(({ place }) => place).length]);
  for (const { player, place } of leadersOf(view, round)) expect(place).toBe(exported[player.id][0]);
}

function expectScreensToAgree(room) {
  const { match, round, phase, members, results } = room.state;
  const played = resultRows(results).filter(({ ending }) => ending !== "absent");
  const ofMatch = match.round > 0 ? played.filter((row) => row.match === match.number) : [];
  const ofRound = played.filter((row) => row.round === round?.number);
  for (const { id } of members.filter(isSeated)) {
    const view = room.view(id);
    expectMatchToAgree(view, ofMatch);
    expectTeamsToAgree(view, ofMatch);
    if (phase === "results") expectRoundToAgree(view, ofRound);
  }
}

/** Whoever is there ends up with a host among them, who gets a round going with the page's own buttons. */
function expectRoomToGoOn(room) {
  if (presentMembers(room.state).length === 0) return;
  room.pass(30_000);
  const { hostId } = room.state;
  expect(presentMembers(room.state).map(({ id }) => id)).toContain(hostId);
  if (runningRound(room.state)) room.must(hostId, "round:end");
  if (room.view().match.waitingFor) room.must(hostId, "room:end-match");
  room.join(hostId, { as: "player" });
  if (room.ask(hostId, "round:start") === "ok") return;
  room.must(hostId, "room:add-bot");
  // A bot is no help with questions about friends.
  if (room.state.game === "estimate") room.must(hostId, "room:configure", { settings: {}, keepMatch: true });
  room.must(hostId, "round:start");
}

function expectTeacherToTakeOver(room) {
  const { teacherId } = room.state;
  if (!teacherId) return;
  expect(room.join(teacherId, { as: "spectator" })).toBe("ok");
  room.must(teacherId, "room:host", { playerId: teacherId });
}

function movesIn({ game, round }) {
  return gameNamed(game)
    .result(round.play)
    .finishes.reduce((sum, { moves }) => sum + moves, 0);
}

/** With a `steady` set-up the host never changes the rules, so every match ends by its plan. */
function spendEvening(seed, classroom, steady?) {
  const random = seededRandom(seed);
  const names = Object.fromEntries(IDS.map((id) => [id, []]));
  let named = 0;
  const nameFor = (id) => names[id][names[id].push(`Name ${++named}`) - 1];
  const room = evening([], {
    seed,
    game: pick(GAME_NAMES, random),
    options: { classroom, rounds: 3 },
    ...steady,
  });
  for (const id of IDS.slice(0, 4)) room.join(id, { name: nameFor(id) });
  const steps = stepsFor(room, random, nameFor, steady);
  const erasedNames = [];
  let finished = [];
  /** The number of the latest match that its host has ended or changed. */
  let meddledIn = 0;
  const ask = room.ask;
  room.ask = (id, name, payload) => {
    if (name === "room:configure" || name === "room:end-match") meddledIn = room.state.match.number;
    return ask(id, name, payload);
  };

  for (let step = 0; step < STEPS; step++) {
    const before = room.state;
    room.pass(1);
    if (random(40) === 0) {
      const id = pick(IDS, random);
      room.erase(id);
      erasedNames.push(...names[id]);
      finished = withoutNamesOf(finished, id);
    } else pick(steps, random)();

    const rows = resultRows(room.state.results);
    expect(rows.slice(0, finished.length), `step ${step}`).toEqual(finished);
    finished = rows;
    const stored = JSON.stringify(room.state);
    expect(erasedNames.filter((name) => stored.includes(`"${name}"`))).toEqual([]);
    if (before.pause && room.state.pause && before.phase === "playing" && room.state.phase === "playing")
      expect(movesIn(room.state), `step ${step}`).toBe(movesIn(before));
    expectScreensToAgree(room);
    const meddled = meddledIn;
    expect([...matchFaults(room.state, before, meddled === room.state.match.number)], `step ${step}`).toEqual(
      [],
    );
    room.suppose(() => (classroom ? expectTeacherToTakeOver(room) : expectRoomToGoOn(room)));
    meddledIn = meddled;
  }
  return room.state.results;
}

describe("a random evening", () => {
  it.each(Array.from({ length: SEEDS }, (_, index) => index + 1))(
    "keeps its results, shows the same ones everywhere, and can go on, with seed %i",
    (seed) => expect(spendEvening(seed, seed % 4 === 0).length).toBeGreaterThan(2),
  );

  it.each([
    { game: "bluff", options: { rounds: 2 } },
    { game: "bluff", options: { rounds: 2, advance: "host" } },
    { game: "bluff", settings: { turns: 2 } },
    { game: "sum15", options: { rounds: 5, pairing: "winner" } },
    { options: { party: true, rounds: 4 } },
    { options: { party: true, rounds: 4, teams: 2 } },
  ])("ends its matches by their plan, with equal turns: %j", (steady) => {
    const matches = [1, 2].map((seed) => spendEvening(seed, false, steady).at(-1).match.number);
    expect(Math.max(...matches)).toBeGreaterThan(1);
  });
});
