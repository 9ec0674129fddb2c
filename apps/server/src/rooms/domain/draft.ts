import { type AnyRound, type Calendar, type Decision, type Moment, type RoundRules } from "@numberhall/rules";
import { NO_WORDS, type WordLists } from "../../players/names.ts";
import { applyEvent, newRoom, type Creation, type RoomEvent } from "./events.ts";
import { rulesIn, type RoomState } from "./state.ts";

/** Changes that are decided but not stored yet. Each decision sees those before it. */
export class Draft {
  readonly moment: Moment;
  /** What the operator has blocked and allowed in names. */
  readonly words: WordLists;
  /** Without it, a Daily closes when it was first meant to. */
  readonly calendar: Calendar | undefined;
  readonly events: RoomEvent[] = [];
  /** Null while no such room exists. */
  state: RoomState | null;

  constructor(state: RoomState | null, moment: Moment, words: WordLists = NO_WORDS, calendar?: Calendar) {
    this.state = state;
    this.moment = moment;
    this.words = words;
    this.calendar = calendar;
  }

  get room(): RoomState {
    if (!this.state) throw new Error("The room does not exist.");
    return this.state;
  }

  get game(): RoundRules {
    return rulesIn(this.room);
  }

  /** The moment on the game's own clock, which stands still in a pause. A game is told no other time. */
  get gameMoment(): Moment {
    const { moment, room } = this;
    const [behind, { pause }] = [room.round?.pausedMs ?? 0, room];
    if (behind === 0 && !pause) return moment;
    return { ...moment, now: (pause?.at ?? moment.now) - behind, servingSince: moment.servingSince - behind };
  }

  create(creation: Creation): void {
    this.state = newRoom(creation, this.moment.now);
  }

  emit(event: RoomEvent): void {
    this.state = applyEvent(this.room, event, this.moment.now);
    this.events.push(event);
  }

  play(event: AnyRound["event"] | null): void {
    if (event) this.emit({ type: "play", event });
  }

  /** Keeps what `decide` did only if it accepts, so a refusal or a throw changes nothing. */
  attempt<T>(decide: () => Decision<T>): Decision<T> {
    const { state } = this;
    const { length } = this.events;
    let decision: Decision<T> | undefined;
    try {
      decision = decide();
      return decision;
    } finally {
      if (!decision?.ok) [this.state, this.events.length] = [state, length];
    }
  }
}
