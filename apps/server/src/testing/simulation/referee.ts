import { isDeepStrictEqual } from "node:util";
import { isLevel, type Finish } from "@numberhall/rules";
import { applyEvent, type RoomEvent } from "../../rooms/domain/events.ts";
import type { FullResult } from "../../rooms/domain/results.ts";
import { rulesIn, runningRound, type RoomState } from "../../rooms/domain/state.ts";
import { STAMP_LENGTH } from "../../store/store.ts";
import { actNumber, COUNTED, movesIn } from "../moves.ts";
import { faultsOf, playsIn } from "./legality.ts";

/** Secrets this large are told from every other number in a message by their digits alone. */
export const TELLTALE = 100_000_000;

/** Sees every write and every message, and notes each broken promise as it happens. */
export class Referee {
  readonly violations: string[] = [];
  readonly rooms = new Map<string, RoomState>();
  /** The ids of the results that each player has earned. */
  readonly results = new Map<string, Set<string>>();
  /** Every round that has ended, by its replay id. */
  readonly rounds = new Map<string, FullResult>();
  lastWriteAt = 0;
  acceptedMoves = 0;

  /** By room, round and player. */
  readonly #moves = new Map<string, number[]>();
  /** The rounds in which an attempt's number is not its place among one player's moves. */
  readonly #unnumbered = new Set<string>();
  /** The rounds whose moves are only counted. */
  readonly #counted = new Set<string>();
  /** The questions of Estimate whose truth is out. */
  readonly #revealed = new Set<string>();
  /** The first acceptance of each request. */
  readonly #accepted = new Map<string, { result?: unknown; code?: string }>();
  /** The distinct requests that could have caused each kind of effect. */
  readonly #causes = new Map<string, Set<string>>();
  /** The rooms whose logs have been deleted. */
  readonly #removed = new Set<string>();

  removed(code: string) {
    if (!this.rooms.get(code)?.expired) this.violations.push(`lost: ${code} was deleted while it was open`);
    this.#removed.add(code);
  }

  appended(code: string, entry: string, replaces: boolean) {
    // A late repeat of the request that made a room can make it again, once it has been closed and deleted.
    if (this.#removed.delete(code)) this.rooms.delete(code);
    const [body, before] = [JSON.parse(entry.slice(STAMP_LENGTH)), this.rooms.get(code)];
    let room: RoomState;
    try {
      room = replaces
        ? body.room
        : body
            .slice(1)
            .reduce((state: RoomState, event: RoomEvent) => applyEvent(state, event, body[0]), before);
    } catch {
      return void this.violations.push(`illegal state: the log of ${code} no longer makes a room`);
    }
    this.rooms.set(code, room);
    this.lastWriteAt = Date.now();
    for (const fault of faultsOf(room, before)) this.violations.push(`illegal state: ${fault} in ${code}`);
    this.#noteResults(room);
    const result = room.round && rulesIn(room).result(room.round.play);
    if (result) this.#noteMoves(code, room.round!.number, result, result.finishes);
    if (room.members.filter(({ kind }) => isLevel(kind)).length > this.#causesOf(`room:add-bot ${code}`).size)
      this.violations.push(`doubled: ${code} has more bots than were asked for`);
    const created = [...this.rooms.values()].filter(({ createKey, challenge }) => createKey && !challenge);
    if (created.length > this.#causesOf("room:create ").size)
      this.violations.push("doubled: there are more rooms than were asked for");
  }

  /** A request reaches a server. Returns what judges its answer. */
  asked(playerId: string, name: string, request: any) {
    const { requestId, code = "", round, value } = request;
    const key = `${playerId} ${requestId}`;
    const earlier = this.#accepted.get(key);
    this.#causesOf(`${name} ${code}`).add(key);
    const seat = `${code} ${round} ${playerId}`;
    const isMove = name === "round:move" || request.action === "submit";
    const isCounted = isMove && this.#counted.has(`${code} ${round}`);
    if (isMove) this.#causesOf(`move ${seat}`).add(key);
    return (answer: any) => {
      this.sent(playerId, answer);
      if (answer.error?.code === "room_unreadable") this.violations.push(`lost: ${code} cannot be read`);
      if (isCounted && answer.ok) this.#causesOf(`accepted ${seat}`).add(key);
      if (isCounted && this.#causesOf(`accepted ${seat}`).size > (this.#moves.get(seat)?.length ?? 0))
        this.violations.push(`lost: a move was accepted in round ${round} of ${code}, and is not counted`);
      if (name === "round:act" && answer.ok && !this.#holdsAct(playerId, request))
        this.violations.push(
          `lost: ${request.action} was accepted in round ${round} of ${code}, and is not stored`,
        );
      if (name !== "round:move" && name !== "room:create") return;
      if (!answer.ok) {
        // A closed room is deleted, and its receipts with it.
        const isUndecided =
          ["unavailable", "rate_limited"].includes(answer.error.code) || this.rooms.get(code)?.expired;
        if (earlier && name === "round:move" && !isUndecided)
          this.violations.push(
            `doubled: a repeat of an accepted move was decided again: ${answer.error.code}`,
          );
        return;
      }
      const outcome = name === "round:move" ? { result: answer.result } : { code: answer.room.code };
      const first = this.#accepted.get(key);
      if (first && !isDeepStrictEqual(first, outcome))
        this.violations.push(`doubled: two results for ${name}`);
      this.#accepted.set(key, outcome);
      if (name !== "round:move") return;
      if (!first) this.acceptedMoves++;
      if (isCounted) return;
      const stored = this.#moves.get(seat) ?? [];
      const attempt = this.#unnumbered.has(`${code} ${round}`) ? undefined : answer.result.attempt;
      if (stored[(attempt ?? stored.indexOf(value) + 1) - 1] !== value)
        this.violations.push(`lost: ${value} was accepted in round ${round} of ${code}, and is not stored`);
    };
  }

  /** A message leaves a server. */
  sent(playerId: string, message: unknown) {
    const text = JSON.stringify(message);
    const running = [...this.rooms.values()].flatMap((room) => {
      const { play = {} as any } = runningRound(room) ?? {};
      // A lane that is over shows its secrets, to its own player.
      const lanes = play.lanes?.filter((lane) => lane.id !== playerId || !lane.play.ended);
      return playsIn(lanes ? { lanes } : play).map((each) => [room, each] as const);
    });
    for (const [room, play] of running) {
      if (play?.keeper && play.secret && text.includes(play.secret.salt))
        this.violations.push(`leak: from ${room.code} in ${text}`);
      if (play?.asked?.salt && play.stage !== "reveal" && text.includes(play.asked.salt))
        this.violations.push(`leak: from ${room.code} in ${text}`);
      for (const { puzzles } of play?.seed ? (play.tables ?? []) : [])
        if (puzzles.some(({ salt, points }: any) => points === undefined && text.includes(salt)))
          this.violations.push(`leak: from ${room.code} in ${text}`);
      if (play?.seed && text.includes(play.seed)) this.violations.push(`leak: from ${room.code} in ${text}`);
      if (!play?.racers) continue;
      const racer = play.racers.find(({ id }: any) => id === playerId);
      const own = racer?.guesses.map(({ value }: any) => value);
      const hidden = (value: number) => value >= TELLTALE && !play.open && !own?.includes(value);
      // An answer leaves only once its move is stored, so a player who may watch is done in the log too.
      const watches = racer?.secret && (racer.withdrawn || own.length === play.settings.maxAttempts);
      const secrets = [play.secret, ...play.racers.map(({ secret }: any) => secret)].filter(Boolean);
      // Bots halve, and so make the same guesses in different rooms.
      const elsewhere = () =>
        [...this.rooms.values()]
          .flatMap((other) => (other === room ? [] : ((other.round?.play as any)?.racers ?? [])))
          .flatMap(({ guesses }: any) => guesses.map(({ value }: any) => value));
      const guesses = (watches ? [] : play.racers.flatMap(({ guesses }: any) => guesses)).filter(
        ({ value }: any) => hidden(value) && text.includes(`:${value}`) && !elsewhere().includes(value),
      );
      const leaks = [
        ...secrets.map(({ salt }) => /\w{32}/.exec(salt)![0]),
        ...[...secrets, ...guesses].flatMap(({ value }) =>
          hidden(value) ? [`:${value},`, `:${value}}`] : [],
        ),
      ];
      if (leaks.some((leak) => text.includes(leak)))
        this.violations.push(`leak: from ${room.code} in ${text}`);
    }
  }

  #holdsAct(playerId: string, request: any) {
    const { code, round, action, question, value } = request;
    if (this.#moves.get(`${code} ${round} ${playerId}`)?.includes(actNumber(request))) return true;
    if (question === undefined) return this.#counted.has(`${code} ${round}`);
    // A marker is in the replay only once its question is revealed, and goes with a question that never is.
    if (action !== "place" && action !== "back") return true;
    const { number, play: whole } = (this.rooms.get(code)?.round ?? {}) as any;
    const play = whole?.lanes?.find(({ id }) => id === playerId)?.play ?? whole;
    const isOpen = number === round && play.asked.question.number === question;
    const seat = isOpen && play.seats.find(({ id }) => id === playerId);
    if (isOpen) return (action === "place" ? seat?.value : seat?.backed) === value;
    return ["", playerId].every((lane) => !this.#revealed.has(`${code} ${round} ${question} ${lane}`));
  }

  #causesOf(effect: string) {
    if (!this.#causes.has(effect)) this.#causes.set(effect, new Set());
    return this.#causes.get(effect)!;
  }

  #noteResults({ code, unrecorded, results }: RoomState) {
    for (const result of unrecorded) {
      if (!("score" in result)) continue;
      const { playerId } = result.score;
      this.results.set(playerId, (this.results.get(playerId) ?? new Set<string>()).add(result.id));
    }
    // One write can end a round and deal the next, so a round's last moves may show only in its replay.
    const ended = unrecorded.flatMap((each) => ("replay" in each && !this.rounds.has(each.id) ? [each] : []));
    ended.forEach((round) => {
      const { id } = round;
      this.rounds.set(id, round);
      this.#noteMoves(code, results.find(({ replayId }) => replayId === id)!.number, round, round.players);
    });
  }

  #noteMoves(
    code: string,
    round: number,
    { replay, lanes }: Pick<FullResult, "replay" | "lanes">,
    finishes: FullResult["players"] | readonly Finish[],
    laneId = "",
  ) {
    for (const { playerId, ...lane } of lanes ?? [])
      this.#noteMoves(
        code,
        round,
        lane,
        finishes.filter((each) => each.playerId === playerId),
        playerId,
      );
    if (replay.game === "bluff" || (replay.game === "guess" && replay.settings.variant === "sprint"))
      this.#unnumbered.add(`${code} ${round}`);
    if (replay.game === "estimate")
      for (const { question } of replay.reveals)
        this.#revealed.add(`${code} ${round} ${question.number} ${laneId}`);
    if (replay.game === "target" || replay.game === "clues") this.#counted.add(`${code} ${round}`);
    for (const [playerId, moves] of movesIn(replay, finishes)) {
      const key = `${code} ${round} ${playerId}`;
      if (
        moves[0] === COUNTED &&
        !playerId.startsWith("bot-") &&
        moves.length > this.#causesOf(`move ${key}`).size
      )
        this.violations.push(`doubled: more moves are counted than were made in round ${round} of ${code}`);
      if (this.#moves.get(key)?.some((value, index) => moves[index] !== value))
        this.violations.push(`lost: a stored move has left its place in round ${round} of ${code}`);
      this.#moves.set(key, moves);
    }
  }
}
