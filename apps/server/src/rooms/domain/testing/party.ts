// Plays a whole Party match through the room's own code, and notes how the first of the friends spends it.

import { between, gameNamed, seededRandom } from "@numberhall/rules";
import { revealTimeline } from "@numberhall/rules/estimate";
import { dueAt } from "../due.ts";
import { evening } from "./evening.ts";
import { decisionsFor, type Friend } from "./friends.ts";

/** How long the example of a new kind of round moves, and the standings after a round. */
const [EXAMPLE_MS, STANDINGS_MS] = [6_000, 4_000];

/** Whether one player's choice in this round changes what another can know, do or earn, apart from their order. */
function isShared({ game, settings }: any) {
  if (game === "target") return false;
  if (game === "guess") return settings.board === "open";
  return (
    game !== "estimate" ||
    settings.bets ||
    settings.kinds.every((kind) => kind === "friend" || kind === "scale")
  );
}

/** Until when there is something to watch that all see for the first time. `since` is when the phase or its stage began. */
function showEndsAt({ game, phase, round, introduction }: any, since: number, play: unknown) {
  if (phase === "results")
    return since + (gameNamed(game).match.revealMs?.(play as never) ?? 0) + STANDINGS_MS;
  if (phase === "countdown") return introduction ? since + EXAMPLE_MS : 0;
  if (game === "clues") return round.table.stage === "reveal" ? Infinity : 0;
  if (game !== "estimate") return 0;
  if (round.stage === "betting") return since + revealTimeline(round.markers.length, false).sweepAt;
  return round.stage === "reveal" || round.stage === "looking" ? round.endsAt : 0;
}

export function playParty(friends: Friend[], seed: number) {
  const random = seededRandom(seed + 1e6);
  const room = evening(
    friends.map(({ id }) => id),
    { options: { party: true }, seed },
  );
  const truths = new Map<string, number>();
  const truthOf = ({ number, min, max }) => {
    const key = `${room.state.round.number} ${number}`;
    if (!truths.has(key)) truths.set(key, room.state.round.play.asked.truth ?? between(min, max, random));
    return truths.get(key);
  };
  room.must(friends[0].id, "round:start");
  const began = room.now;
  /** When each decision will be made, or Infinity if it was to do nothing. */
  const madeAt = new Map<string, number>();
  const spent = { shared: 0, engaged: 0, longestIdle: { bluff: 0, elsewhere: 0 } };
  let [idleMs, phase, beforeFinale] = [0, { key: "", since: 0 }, []];

  while (!room.state.match.over) {
    const { round, match } = room.state;
    if (room.state.phase === "results") beforeFinale = match.standings;
    const phaseKey = `${round.number} ${room.state.phase} ${room.state.phase === "playing" && round.play.stage}`;
    if (phase.key !== phaseKey) phase = { key: phaseKey, since: room.now };
    const views = friends.map(({ id }) => room.view(id));
    const pending = friends.map(({ id, ms, care }, index) => {
      const keyed = decisionsFor(views[index], { care, random, truthOf }).map((each) => ({
        ...each,
        key: `${id} ${round.number} ${each.key}`,
      }));
      const decision = keyed.find(({ key }) => madeAt.get(key) !== Infinity);
      if (!decision) return null;
      // Nobody is ready before they have seen the example through, or bets before the markers are down.
      const readsUntil = showEndsAt(views[index], phase.since, round.play);
      const from = decision.key.endsWith("ready") ? room.now : Math.max(room.now, readsUntil);
      if (!madeAt.has(decision.key))
        madeAt.set(decision.key, Math.max(readsUntil, from + (decision.moves ?? 1) * between(...ms, random)));
      return { id, ...decision, at: Math.max(room.now, madeAt.get(decision.key)) };
    });
    const [due, showUntil] = [dueAt(room.state), showEndsAt(views[0], phase.since, round.play)];
    const next = Math.min(
      due,
      ...pending.map((each) => each?.at ?? Infinity),
      ...[showUntil, ...(round.backers ?? []).map(({ heldUntil }) => heldUntil)].filter(
        (at) => at > room.now,
      ),
    );
    const [ms, isEngaged] = [Math.max(0, next - room.now), pending[0] !== null || showUntil > room.now];

    if (ms > 0) idleMs = isEngaged ? 0 : idleMs + ms;
    const where = room.state.game === "bluff" ? "bluff" : "elsewhere";
    spent.longestIdle[where] = Math.max(spent.longestIdle[where], idleMs);
    spent.engaged += isEngaged ? ms : 0;
    spent.shared += room.state.phase === "playing" && isShared(room.state) ? ms : 0;

    room.pass(ms);
    const decision = next === due ? undefined : pending.find((each) => each?.at === next);
    if (!decision) continue;
    const request = decision.decide();
    madeAt.set(decision.key, Infinity);
    if (!request) continue;
    madeAt.delete(decision.key);
    room.must(decision.id, ...request);
  }
  const firsts = (standings) => standings.filter(({ place }) => place === 1).map(({ id }) => id);
  const [winners, leaders] = [firsts(room.state.match.standings), firsts(beforeFinale)];
  return {
    room,
    ms: room.now - began,
    spent,
    winners,
    overtaken: !leaders.some((id) => winners.includes(id)),
  };
}
