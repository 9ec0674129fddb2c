export const PROTOCOL_VERSION = 1;

/** The limits that are the same on every server. */
export const LIMITS = {
  players: 1_000,
  spectators: 1_000,
  bots: 20,
  /** The oldest makes way for another. */
  screens: 20,
  /** A view lists this many players, and the caller. */
  listedPlayers: 100,
  /** A view lists this many of a round's players who have gone, and a search this many members. */
  listedOthers: 50,
  matchRounds: 20,
  messageBytes: 4_096,
  /** A room's `settings` come on top of that, since they can hold a host's own questions. */
  settingsBytes: 57_344,
  requestsPerSecond: 20,
  requestBurst: 60,
  roomsPerConnection: 8,
  /** How many of a player's accepted requests a room can recognise again. */
  receipts: 64,
  /** A room keeps this many finished rounds for its export, with this many rows in all. */
  results: 100,
  resultRows: 20_000,
  /** How many players one browser remembers. */
  devicePlayers: 40,
  boardRows: 200,
  idleRoomMs: 24 * 3_600_000,
  /** For a room that everyone has left before any round was played. */
  emptyRoomMs: 3_600_000,
  replayMs: 30 * 24 * 3_600_000,
} as const;

export const GROUP_LIMITS = {
  members: 200,
  /** An owner's link works in a full group too, until there are this many owners. */
  owners: 10,
  /** How long a cover link can last, and in how many browsers it can be opened. */
  coverDays: 30,
  coverHolders: 3,
  /** How many groups one player can be in. */
  joined: 20,
  rooms: 20,
  /** Names or cards in one request. */
  cards: 40,
  openChallenges: 10,
  /** Open and closed together: a school year of three a week. */
  challenges: 120,
  /** Homework for chosen pupils is counted apart: a school year of fifteen a week. */
  openChosenChallenges: 60,
  chosenChallenges: 600,
  chosenPupils: 100,
  /** For one pupil in one topic, so that nobody can practise the class's older rounds out of its store. */
  practiceSetsADay: 50,
  challengeRounds: 5,
  challengeDays: 31,
  /** Of one teacher, in all of their classes. */
  lessons: 120,
  lessonRounds: 12,
  /** Closed seasons, and the matches that a group's view lists. */
  seasons: 20,
  listedMatches: 10,
  /** A pupil's rounds in one answer. */
  listedRounds: 6_000,
  /** Every stored byte of a group's rounds: their moves, each pupil's list of them, and the reviews that came with a pupil. */
  historyBytes: 64_000_000,
  /** Thirteen months. A group that nobody opens is deleted after this long, and a round is forgotten. */
  keptMs: 397 * 24 * 3_600_000,
} as const;

export const TOKEN_PATTERN = /^[\w-]{43}$/;
