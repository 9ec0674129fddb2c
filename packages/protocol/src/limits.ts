export const PROTOCOL_VERSION = 1;

/** The limits that are the same on every server. */
export const LIMITS = {
  /** Players in a room. Past it, joining gets `room_full`. */
  players: 1_000,
  /** Spectators in a room. */
  spectators: 1_000,
  /** Those who have gone and whom a room must remember, because they were removed or are in its results. At it, someone new gets `room_full`. */
  departed: 2_000,
  /** The server's own bots in a room. */
  bots: 20,
  /** Screens that a room remembers. The oldest makes way for another. */
  screens: 20,
  /** A view lists this many players, and the caller. */
  listedPlayers: 100,
  /** A view lists this many of a round's players who have gone, and a search this many members. */
  listedOthers: 50,
  /** Rounds in a match. */
  matchRounds: 20,
  /** A larger request gets `invalid_request`, and past 64 KB its connection is dropped. */
  messageBytes: 4_096,
  /** A room's `settings` and a lesson's `own` come on top of that, since they can hold a host's own questions. */
  settingsBytes: 57_344,
  /** For one connection. Past it, a request gets `rate_limited`. */
  requestsPerSecond: 20,
  /** How many a connection can send at once. */
  requestBurst: 60,
  /** Rooms that a connection watches. Past it, the oldest stops sending. */
  roomsPerConnection: 8,
  /** How many of a player's accepted requests a room can recognise again. */
  receipts: 64,
  /** Finished rounds that a room keeps for its export. The view's `resultsLeft` counts down before the oldest is forgotten. */
  results: 100,
  /** Rows in those rounds together. */
  resultRows: 20_000,
  /** How many players one browser remembers. */
  devicePlayers: 40,
  /** Rows in one page of a board. */
  boardRows: 200,
  /** An idle room is removed after this long. */
  idleRoomMs: 24 * 3_600_000,
  /** The same for a room that everyone has left before any round was played. */
  emptyRoomMs: 3_600_000,
  /** How long a replay is kept outside a group. */
  replayMs: 30 * 24 * 3_600_000,
} as const;

export const GROUP_LIMITS = {
  /** Members of a group. Past it, joining gets `room_full`, and so does keeping a larger room as a group. */
  members: 200,
  /** An owner's link works in a full group too, until there are this many owners. */
  owners: 10,
  /** Removed members whom a group remembers. With one more, its invite link changes, so that the older half can be forgotten. */
  removed: 500,
  /** How long a cover link can last. */
  coverDays: 30,
  /** In how many browsers it can be opened. */
  coverHolders: 3,
  /** How many groups one player can be in. */
  joined: 20,
  /** For one more, the oldest empty room is closed, and its export goes with it. Its rounds stay in the group. */
  rooms: 20,
  /** Names or cards in one request. */
  cards: 40,
  /** Challenges that are open at once. */
  openChallenges: 10,
  /** Open and closed together: a school year of three a week. One more needs `forget`, and deletes the oldest. */
  challenges: 120,
  /** Homework for chosen pupils is counted apart. This many can be open. */
  openChosenChallenges: 60,
  /** The same, open and closed together: a school year of fifteen a week. */
  chosenChallenges: 600,
  /** Pupils who can be chosen for one homework. */
  chosenPupils: 100,
  /** For one pupil in one topic, since each round takes a row in their list. */
  practiceSetsADay: 50,
  /** Rounds in a challenge. */
  challengeRounds: 5,
  /** A challenge closes within this many days. */
  challengeDays: 31,
  /** Saved lessons of one teacher, in all of their classes. */
  lessons: 120,
  /** Rounds in a lesson. */
  lessonRounds: 12,
  /** Closed seasons. One more needs `forget`, and deletes the oldest. */
  seasons: 20,
  /** Matches in a group's view. Earlier ones still count for the season and head to head. */
  listedMatches: 10,
  /** A pupil's rounds in one answer. */
  listedRounds: 6_000,
  /**
   * Every stored byte of a group's rounds: their moves, each pupil's list of them, and the reviews that came with a pupil.
   * Past it, the oldest week's moves are deleted, and then its lists. Weekly totals and homework marks stay, and take up
   * to about 20 MB more. `group.storage` warns first.
   */
  historyBytes: 64_000_000,
  /** Thirteen months. A group that nobody opens is deleted after this long, and so is a round, with its week's totals. */
  keptMs: 397 * 24 * 3_600_000,
} as const;

export const TOKEN_PATTERN = /^[\w-]{43}$/;
