import { t } from "@numberhall/messages";
import { shownName, type Player, type Room, type Team } from "@numberhall/protocol";
import type { GameName } from "@numberhall/rules";
import type { InRound } from "../games/game.ts";
import { gameNamed } from "../games/registry.ts";
import { serverText } from "../terminal/errors.ts";

const NAMES_SHOWN = 8;

/** Gives the room if its round has begun, and otherwise null. */
export function inRound(room: Room | null): InRound<GameName> | null {
  return room?.round && (room.phase === "playing" || room.phase === "results")
    ? { ...room, round: room.round }
    : null;
}

/** Lists the first few names, with a last item that counts the rest. */
function namesOf(players: Player[], total = players.length): string[] {
  const names = players.slice(0, NAMES_SHOWN).map(shownName);
  return total > names.length
    ? [...names, t("terminal.room.others", { count: total - names.length })]
    : names;
}

function introduction({ code, game, players, playerCount }: Room): string {
  const names = namesOf(players, playerCount);
  const { title } = gameNamed(game);
  return names.length > 0
    ? t("terminal.room.entered", { code, title, names })
    : t("terminal.room.enteredEmpty", { code, title });
}

function roomChanges(room: Room, before: Room): string[] {
  const lines: string[] = [];
  const missingFrom = (all: Room, some: Room): Player[] =>
    all.players.filter(({ id }) => !some.players.some((player) => player.id === id));
  // A large room lists only its leaders, so its list changes without anyone joining or leaving.
  if (room.playerCount === room.players.length && before.playerCount === before.players.length) {
    const [joined, left] = [missingFrom(room, before), missingFrom(before, room)];
    if (joined.length > 0) lines.push(t("terminal.room.joined", { names: namesOf(joined) }));
    if (left.length > 0) lines.push(t("terminal.room.left", { names: namesOf(left) }));
  }
  if (room.game !== before.game && !room.options.party)
    lines.push(t("terminal.room.gameChanged", { title: gameNamed(room.game).title }));
  if (room.hostId !== before.hostId)
    lines.push(
      room.hostId === room.you.id
        ? t("terminal.room.youHost")
        : t("terminal.room.newHost", { name: room.hostName }),
    );
  return lines;
}

const teamName = ({ id }: Team): string => t("terminal.teams.name", { team: id });

function teamChange({ teams, players, you }: Room, before: Room | null): string[] {
  if (!teams) return before?.teams ? [t("terminal.teams.off")] : [];
  const team = teams.find(({ id }) => id === you.teamId);
  if (!team || you.teamId === before?.you.teamId) return [];
  const mates = players.filter(({ id }) => id !== you.id && team.playerIds.includes(id));
  const count = team.playerCount - 1;
  return [t("terminal.teams.yours", { team: teamName(team), count, names: namesOf(mates, count) })];
}

/** A pupil may have been sent the teams' places without their points, or neither. */
function teamScores({ teams = [], match }: Room): string[] {
  if (!teams.some(({ rounds }) => rounds > 0)) return [];
  const placed = teams
    .flatMap(({ place, ...team }) => (place ? [{ ...team, place }] : []))
    .sort((a, b) => a.place - b.place);
  if (placed.length === 0) return [t("terminal.teams.withTeacher")];
  const scores = placed.map(({ points, place, ...team }) =>
    points === undefined
      ? t("terminal.teams.place", { team: teamName(team), place })
      : t("terminal.teams.score", { team: teamName(team), points }),
  );
  const winners = placed
    .filter(({ place, points }) => match.over && place === 1 && points !== 0)
    .map(teamName);
  const verdict =
    winners.length > 0 ? [t("terminal.teams.winners", { teams: winners, count: winners.length })] : [];
  return [t("terminal.teams.scores", { scores }), ...verdict];
}

function matchScores({ match, challenge }: Room): string[] {
  const { round, rounds, over } = match;
  if (rounds === 1 || challenge) return [];
  const scores = match.standings
    .toSorted((a, b) => b.points - a.points)
    .slice(0, NAMES_SHOWN)
    .map((player) =>
      t(player.left ? "terminal.room.scoreOfLeaver" : "terminal.room.score", {
        name: shownName(player),
        points: player.points,
      }),
    );
  return [
    over
      ? t("terminal.room.finalScores", { scores })
      : t(match.endless ? "terminal.flow.scoresSoFar" : "terminal.room.scoresSoFar", {
          round,
          rounds,
          scores,
        }),
    ...(match.titles ?? []).slice(0, NAMES_SHOWN).map(({ title, playerId }) =>
      t("terminal.room.title", {
        title,
        name: match.standings.find((each) => each.playerId === playerId)?.name ?? "",
      }),
    ),
  ];
}

/** Gives the lines that tell a player how their view of a room has changed. */
export function narrate(room: Room, before: Room | null, alone: boolean): string[] {
  const lines = alone ? [] : before ? roomChanges(room, before) : [introduction(room)];
  lines.push(...teamChange(room, before));
  const now = inRound(room);
  if (!now) return lines;
  const earlier = before?.round?.number === now.round.number ? inRound(before) : null;
  const { intro, introMessage } = room.match;
  if (!earlier) lines.push("", ...(intro ? [serverText(introMessage, intro)] : []));
  const { lanes, lane } = now.round;
  if (!lanes || lane) lines.push(...gameNamed(room.game).narrate(now, earlier));
  const isWaiting = lanes && lane !== "playing" && room.phase === "playing";
  if (isWaiting && lanes.playing !== earlier?.round.lanes?.playing)
    lines.push(t("terminal.room.stillInLanes", { count: lanes.playing }));
  const { remainingMs } = now.round;
  if (!earlier && room.phase === "playing" && remainingMs)
    lines.push(t("terminal.room.clockRunning", { seconds: Math.round(remainingMs / 1000) }));
  if (room.phase === "results" && earlier?.phase !== "results")
    lines.push(...matchScores(room), ...teamScores(room));
  const { remark } = room.you;
  if (remark && !earlier?.you.remark && t.has(remark.key)) lines.push(t(remark));
  return lines;
}
