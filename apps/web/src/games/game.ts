// What the page needs from a game. Only the definition is part of the join screen: the rest loads on demand.
import type { History, PupilRound, ReportRow, RoomOf, RoomOptions, RoundOf } from "@numberhall/protocol";
import type { GameName, RecentRound, Refusal, TypesOf } from "@numberhall/rules";
import type { Component, Snippet } from "svelte";
import type { Message } from "../app/text.ts";
import type { Board } from "../components/boards/board.ts";
import type { Fairness, Recheck } from "../components/fairness/fairness.ts";
import type { Named } from "../components/players.ts";
import type { IconName } from "../ui/icons.ts";
import type { Tone } from "../ui/tones.ts";
import type { Mode } from "./mode.ts";
import type { Storyboard } from "../components/example/storyboard.ts";

export interface Setup {
  settings?: Record<string, unknown>;
  options?: Partial<RoomOptions>;
}

export interface GameDefinition<Name extends GameName = GameName> {
  name: Name;
  title: Message;
  tone: Tone;
  icon: IconName;
  /** What the Classroom preset sets for this game, and what switching it off restores. */
  classroom?: { on: Setup; off?: Setup };
  /** Whether it has advice, and so practice. */
  advises?: true;
  /** Whether its moves are graded, so that its host gets a report. Its review parts then have `coaching`. */
  graded?: true;
  /** An `import()` for each part, so that a device fetches only what it shows. */
  load: { [Kind in keyof Parts<Name>]: () => Promise<{ default: Required<Parts<Name>>[Kind] }> };
}

export interface Parts<Name extends GameName = GameName> {
  play: PlayParts<Name>;
  /** The round on a projector, from the first move to the results. Phones never load it. */
  bigScreen: Component<BigScreenProps<Name>>;
  review?: ReviewParts<Name>;
  records?: RecordParts;
}

export interface InRound<Name extends GameName> {
  room: RoomOf<Name>;
  round: RoundOf<Name>;
}

/** What a game tells the bar that holds the score, the clock and the rules. */
export interface BarProps {
  /** How far the round has got, in a few words. Left out, it is the game's name. */
  status?: Snippet;
  /** The round's `endsAt` is only the end of something that is being shown. */
  isUntimed?: boolean;
}

export interface RoundProps<Name extends GameName> extends InRound<Name> {
  /** Goes first. It is empty once the round is over. */
  bar: Snippet<[BarProps]>;
  /** What to do once the round is over. Goes under the outcome. */
  next: Snippet;
  /** The match's scores and the reactions. */
  aside: Snippet;
}

export interface SettingsProps<Name extends GameName> {
  room: RoomOf<Name>;
  /** Asks for the settings behind "More settings", in place of the one that stands beside the mode. */
  more: boolean;
  change: (settings: Partial<RoomOf<Name>["settings"]>, options?: Partial<RoomOptions>) => unknown;
}

export interface SetsProps {
  /** Makes a room of this game, and goes there. */
  host: (name: string, setup: Setup) => Promise<{ ok: true } | Refusal>;
}

export interface ChooserProps {
  /** For questions that have no name on this device yet. */
  title: string;
  questions: readonly unknown[];
  onchoose: (questions: readonly unknown[]) => void;
}

/** How people write their own questions, and get them into a lesson. Only the game knows what one is. */
export interface Authoring {
  /** The game that plays them. */
  game: GameName;
  /** What `/questions` shows. */
  Sets: Component<SetsProps>;
  Chooser: Component<ChooserProps>;
  List: Component<{ questions: readonly unknown[] }>;
  arePlayable: (questions: readonly unknown[]) => boolean;
}

/** What a room needs from a game. It loads with the lobby. */
export interface PlayParts<Name extends GameName> {
  /** The ways to play it, for the lobby and for someone alone. The first is the game as it usually is. */
  modes: readonly [Mode<Name>, ...Mode<Name>[]];
  /** From the first move to the results. */
  Round: Component<RoundProps<Name>>;
  /** The rules in full. They go under the example. */
  HowToPlay: Component;
  /** Who plays with whom, for a round that moves people about. The countdown shows it in place of the example. */
  seatingIn?: (round: RoundOf<Name>) => Component<InRound<Name> & { onScreen: boolean }> | undefined;
  /** The rules in force, in a few words each. */
  summary: (room: RoomOf<Name>) => string[];
  /** What `Example` plays for these settings, in turn. Once the round is dealt its room is passed too, since a match may twist it. */
  examples: (settings: Partial<RoomOf<Name>["settings"]>, room?: RoomOf<Name>) => Storyboard[];
  /** The query that opens the leaderboard on the board that the round counts for. */
  boardOf?: (room: RoomOf<Name>) => string | undefined;
  /** The tab's title while the round is waiting for this player. */
  prompt: (room: RoomOf<Name>) => string | null;
  /** What the player is asked now, to be read aloud. Neighbours hear it, so it holds no secret. */
  question: (room: RoomOf<Name>, round: RoundOf<Name>) => string;
  /** The room's settings with a change, as `room:configure` takes them, for a game in which one setting affects another. */
  amend?: (room: RoomOf<Name>, change: Record<string, unknown>) => Record<string, unknown>;
  Settings: Component<SettingsProps<Name>>;
  /** For a result that unfolds, the milliseconds that each of its steps takes. `components/reveal.svelte.ts` counts them. */
  revealSteps?: (room: RoomOf<Name>) => readonly number[];
  /** Whether the round is showing how something came out, which a pause need not cover. */
  isRevealing?: (room: RoomOf<Name>) => boolean;
  /** What the host would lose by ending the round, or by removing this player from it. */
  endWarning?: (room: RoomOf<Name>, removedId?: string) => string | false;
  /** What the viewer would give up by leaving or by only watching. */
  stake: (room: RoomOf<Name>) => "round" | "match" | null;
  /** Gets every view of the room in order, even those that came before this part had loaded. */
  onView?: (room: RoomOf<Name>) => void;
  /** A player's place in the round, which orders those who are level on points. */
  placeIn?: (round: RoundOf<Name>, playerId: string) => number | undefined;
}

export interface BigScreenProps<Name extends GameName> extends InRound<Name> {
  /** The match's standings while the round runs, for a game that has room for them. */
  aside: Snippet;
}

export interface ReplayProps<Name extends GameName> {
  round: TypesOf[Name]["replay"];
  playerOf: (id: string) => Named;
  youId?: string;
}

/** What a game shows of a finished round. A phone loads it only once a round is over. */
export interface ReviewParts<Name extends GameName> {
  Review: Component<InRound<Name>>;
  Replay: Component<ReplayProps<Name>>;
  /** Some of a class's answers in a lesson. It is sized by the font around it, from a phone to a projector. */
  Slide: Component<{ slide: TypesOf[Name]["slide"] }>;
  /** Goes under the results, for a game with a secret or a best answer to check. */
  checkFairness?: (room: RoomOf<Name>) => Fairness | Recheck | null;
  coaching?: Coaching<Name>;
}

/** One player's part of a round. Unless it is the viewer's `own` or has a name, it is for the big screen, where nobody can tap. */
export interface ExcerptProps<Name extends GameName> {
  excerpt: TypesOf[Name]["replay"];
  name?: string;
  own?: boolean;
}

/** What a graded game shows to a host or a teacher. */
export interface Coaching<Name extends GameName = GameName> {
  Excerpt: Component<ExcerptProps<Name>>;
  /** One of its habits in plain words. It is empty for another game's, so no two games may share a word for one. */
  diagnosis: (habit: string) => string;
  /** For a game that has something to solve, what the report says of a player who did not solve every round. */
  unsolved?: (solved: number, rounds: number) => string;
  /** Its own columns in the host's report, under `label`, and in a class's spreadsheet, under `heading`. */
  figures: readonly {
    label: Message;
    heading: Message;
    of: (row: ReportRow | PupilRound) => number | undefined;
  }[];
}

/** What a game adds to the player's page and to the leaderboard. */
export interface RecordParts {
  /** A round in a player's history, in a few words. */
  recap?: (round: RecentRound) => string;
  /** The game's card on the player's page. */
  Record?: Component<{ history: History }>;
  boards?: readonly Board[];
}
