import { vi } from "vitest";
import { PATIENCE, type Conversation, type Member } from "./conversation.ts";

/** Two is the only number that this range allows, so it is the secret. */
const ONLY_TWO = { difficulty: "custom", min: 1, max: 3, allowed: "even" };

async function guess(member: Member, value: number | string) {
  return (await member.act("round:move", { value })).result?.feedback;
}

async function recorded(member: Member, rounds: number) {
  const done = async () => (await member.send("player:history", {})).history.rounds === rounds;
  await vi.waitUntil(done, PATIENCE);
}

async function replayOf(member: Member) {
  await member.until(({ round }) => round.replayId);
  return member.room.round.replayId;
}

export async function race(talk: Conversation) {
  await talk.open();
  const settings = { difficulty: "custom", min: 1, max: 3, maxAttempts: 3, hints: "warmth" };
  const [ana, ben, cy] = await talk.untilLucky(async () => {
    const members = await talk.party(["Ana", "=Bén", "Cy"], { settings, options: { rounds: 2 } });
    await guess(members[0], 1);
    await talk.start(members);
    return (await guess(members[0], 1)) === "low" && (await guess(members[0], " ３ ")) === "high" && members;
  });
  const { code } = ana.room;
  const dee = await talk.connect("Dee");
  await dee.ask("room:join", { code, name: "Dee", as: "spectator" });
  await guess(dee, 2);
  for (const value of [1, 4000, "two", 1.5, "9".repeat(20)]) await guess(ana, value);
  await ana.act("round:move", { round: 7, value: 2 });
  for (const request of ["round:start", "room:lobby", "round:advise"]) await ana.act(request);
  await ana.act("room:configure", { game: "sum15" });
  for (const request of ["round:end", "round:unclock"]) await ben.act(request);
  await ben.sees();
  await ana.act("round:unclock");
  for (let time = 1; time <= 2; time++) await ana.act("round:move", { value: 2, requestId: "hit" });
  await guess(ana, 2);
  for (let time = 1; time <= 2; time++) await cy.act("round:resign");
  await guess(cy, 2);
  for (const member of [ana, dee]) await member.sees();
  await guess(ben, 2);
  for (const member of [ana, ben, cy, dee]) await member.sees();
  await guess(ben, 2);
  await ben.ask("replay:get", { id: await replayOf(ben) });
  await ana.act("round:start");
  await ana.act("round:end", {}, ["secret"]);
  for (const format of ["csv", "json"]) await ana.act("room:export", { format });
  await ana.act("room:lobby");
  await dee.sees();
}

export async function raceVariants(talk: Conversation) {
  await talk.open();
  const [slow] = await talk.party(["Ana"], { settings: { ...ONLY_TWO, countdownSeconds: 10 } });
  await slow.act("round:start");
  await guess(slow, 2);
  await (await talk.party(["Ana"], { as: "spectator" }))[0].act("round:start");
  await (await talk.party(["Ana", "Ben"], { options: { practice: true } }))[0].act("round:start");

  for (const creation of [
    { settings: { ...ONLY_TWO, secrets: "own", win: "fewest" } },
    { settings: ONLY_TWO, bot: true },
    { settings: ONLY_TWO, options: { listed: false } },
    { settings: ONLY_TWO, options: { practice: true } },
  ]) {
    const [ana] = await talk.party(["Ana"], creation);
    await ana.act("round:start");
    await ana.act("round:advise");
    for (const value of [1, 2]) await guess(ana, value);
    await ana.sees();
  }
  for (const settings of [{ difficulty: "hard" }, { ...ONLY_TWO, max: 4 }]) {
    const [ana] = await talk.party(["Ana"], { settings, options: { practice: true } });
    await ana.act("round:start");
    await ana.act("round:advise");
  }
  for (const hints of ["halfway", "divisor"]) {
    await talk.untilLucky(async () => {
      const settings = { difficulty: "custom", min: 1, max: 2, maxAttempts: 1, hints };
      const members = await talk.party(["Ana", "Ben"], { settings });
      await talk.start(members);
      if ((await guess(members[0], 1)) !== "low") return false;
      await guess(members[0], 2);
      return true;
    });
  }
  const open = await talk.untilLucky(async () => {
    const members = await talk.party(["Ana", "Ben"], { settings: { difficulty: "easy", board: "open" } });
    await talk.start(members);
    return (await guess(members[0], 5)) === "low" && members;
  });
  await open[1].sees();

  // The first twist moves the range at random, and the others are the same in every match.
  const [host] = await talk.party(["Ana"], { options: { mixed: true, rounds: 5, advance: "host" } });
  for (let round = 1; round <= 5; round++) {
    await host.act("round:start", {}, round === 1 ? ["min", "max", "intro"] : []);
    const moved = /^(Below zero|The range has moved): the number is between -?\d+ and \d+\.$/;
    talk.note("the intro names a moved range", moved.test(host.room.match.intro));
    await host.send("round:end", { code: host.room.code, round });
  }
}

export async function boards(talk: Conversation) {
  await talk.open({ ADDRESS_ROOMS_PER_MINUTE: "1000" });
  const watcher = await talk.connect("Watcher");
  await watcher.ask("board:watch", { difficulty: "easy", period: "week" });
  const [ana, ben] = await talk.untilLucky(async () => {
    const members = await talk.party(["Ana", "Ben"], { settings: { difficulty: "easy" } });
    await talk.start(members);
    return (await guess(members[0], 7)) === "correct" && members;
  });
  await guess(ben, 7);
  for (const member of [ana, ben]) await member.sees();
  await watcher.hears("board:update", ({ rows, latest }) => rows.length > 0 && latest.length > 0);
  await watcher.ask("board:watch", { around: ana.id, sort: "difficulty", order: "desc", limit: 3 });
  await watcher.ask("board:unwatch", {});
  const id = await replayOf(ana);
  await recorded(ben, 1);
  await ana.ask("player:history", {});
  await ana.ask("player:rename", { name: "Anna", requestId: "rename" });
  for (const query of ["", "?period=day&offset=1", "?format=csv", "?format=json", `?around=${ana.id}`])
    await talk.get(`/api/leaderboard${query}`);
  await talk.get(`/api/players/${ana.id}`);
  await talk.get(`/api/replays/${id}`);
  await ana.ask("player:erase", {});
  await ana.ask("player:history", {});
  await ben.ask("replay:get", { id });
  await talk.get(`/api/players/${ana.id}`);
  await talk.get("/api/leaderboard");

  const [cy] = await talk.party(["Cy"], { settings: { difficulty: "easy" } });
  const { code } = cy.room;
  for (let round = 1; round <= 10; round++) {
    await cy.send("round:start", { code });
    await cy.send("round:move", { code, round, value: 1 });
    await cy.send("round:resign", { code, round });
  }
  await recorded(cy, 10);
  // Any of those first guesses may have won, so the latest wins are left out.
  const form = await cy.send("board:watch", { board: "form", difficulty: "easy" });
  talk.note("the form board", { ...form, latest: undefined }, ["meanAttempts"]);
}

/** Who starts is decided by the rules, so each pick is made by whoever has the turn. */
async function pickInTurn(members: Member[], values: number[]) {
  for (const value of values) {
    const { turn, picks } = members[0].room.round;
    await members.find(({ id }) => id === turn)!.act("round:move", { value });
    for (const member of members) await member.until(({ round }) => round.picks.length > picks.length);
  }
}

export async function sum15(talk: Conversation) {
  await talk.open();
  const [alone] = await talk.party(["Dee"], { game: "sum15" });
  await alone.act("round:start");

  const members = await talk.party(["Ana", "Ben", "Cy"], { game: "sum15" });
  const [ana, ben, cy] = members;
  await talk.start(members);
  for (const member of [ben, cy]) await guess(member, 5);
  await guess(ana, 10);
  await pickInTurn(members, [5]);
  await guess(ben, 5);
  await ana.act("round:unclock");
  await pickInTurn(members, [1, 2]);
  for (const member of members) await member.sees();
  await pickInTurn(members, [3, 8]);
  await ben.sees();
  await cy.ask("replay:get", { id: await replayOf(cy) });
  await talk.start(members);
  await pickInTurn(members, [5, 2, 8, 6, 7, 3, 1, 9, 4]);
  await ana.sees();
  for (const member of [ana, ben]) await recorded(member, 2);
  await ana.ask("player:history", {});
  await ana.ask("board:watch", { board: "rating" });
  await talk.get("/api/leaderboard?board=rating&format=csv");

  await alone.act("room:add-bot", { level: "easy" });
  await alone.act("round:start");
  await alone.act("round:resign");
  await recorded(alone, 1);
  await alone.ask("player:history", {});
  await alone.ask("board:watch", { board: "computer", level: "easy" });
  await alone.act("room:configure", { options: { practice: true } });
  await alone.send("round:start", { code: alone.room.code });
  await alone.until(({ round }) => round.turn === alone.id);
  await alone.act("round:advise", {}, ["value", "reason"]);

  const [learner] = await talk.party(["Eve"], { game: "sum15", options: { practice: true } });
  await learner.act("room:add-bot");
  await learner.act("round:start");
  await learner.act("round:advise");

  const four = await talk.party(["Ana", "Ben", "Cy", "Dee"], { game: "sum15", options: { pairing: "all" } });
  await talk.start(four);
  await four[0].act("round:resign");
  await guess(four[0], 1);
  await four[0].act("room:sync", { follow: four[3].id });
  await four[0].act("round:end");
  await four[3].sees();
}
