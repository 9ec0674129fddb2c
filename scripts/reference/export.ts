import { resultColumns } from "../../apps/server/src/results/export.ts";
import { code, explained, markdownTable } from "./markdown.ts";

const COLUMNS: Partial<Record<string, string>> = {
  round: "The round, counted over the life of the room",
  endedAt: "When it ended, in ISO 8601",
  game: "Its game",
  playerId: "Who played",
  name: "The name that they had then",
  bot: "Whether they are a bot or a script",
  outcome: "`won`, `lost`, `drew` or `unfinished`",
  place: "Their place in the round",
  moves: "How many moves they made",
  timeMs: "Their time, in a game that measures it",
  points: "What they earned",
  match: "The match, counted over the life of the room",
  matchRound: "The round as the screen numbered it",
  ending:
    "The outcome, or what cut it short: `timed out`, `stopped`, `gave up`, `left`, `away` or `removed`. In a classroom, `absent` is for a pupil who had a seat and did not play",
  rival: "The other player at Sum-15",
  joinedAs: "The name with which they came into the room",
  guesses: "Their moves in order, in a game that has an accuracy. A bar separates a sprint's secrets",
  accuracy: "The accuracy of the moves that they made",
  wasted: "In a race, the guesses whose answer was known already",
  found: "In a sprint, the secrets found",
  team: "The team for which they played the round",
  teamPoints: "That team's mean in the round",
  countsForTeam: "Whether their own points are part of that mean",
  topic: "What the round practised",
  level: "The level at which they played it",
};

export function exportTable(): string {
  const always = resultColumns([]);
  const all = resultColumns([{ number: 1, game: "guess", at: 0, players: [], teams: [], isInLanes: true }]);
  const rows = all.map((name) => [
    code(name),
    explained(`the export's column ${name}`, COLUMNS[name]),
    always.includes(name) ? "yes" : "no",
  ]);
  return [
    "There is a row for each player in each round. A row never changes, except that erasing a player empties their name. Some columns are there only if the room has played in teams, or at each pupil's own level.",
    markdownTable(["Column", "Holds", "Always there"], rows),
  ].join("\n\n");
}
