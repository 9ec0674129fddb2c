import { t } from "@numberhall/messages";
import { equationOf, TARGET_LEVELS } from "@numberhall/rules/target";
import { askGameLevel, nameOf, type InRound, type TerminalGame } from "../game.ts";

type Room = InRound<"target">;

function narrate(room: Room, earlier: Room | null): string[] {
  const [{ round, you }, before] = [room, earlier?.round];
  const { tiles, signs, way, standing, standings, ways = [], best } = round;
  const target = round.target ?? 0;
  const hadHit = (id: string): boolean =>
    before?.standings.some((row) => row.playerId === id && row.distance === 0) ?? true;
  const { distance = 0, accuracy = 0 } = standing ?? {};
  return [
    ...(before
      ? []
      : [t("terminal.target.opening", { target, tiles: tiles.join("  "), signs: signs.join(" ") })]),
    ...(way && JSON.stringify(way) !== JSON.stringify(before?.way)
      ? [t("terminal.target.best", { way: equationOf(way), distance, accuracy })]
      : []),
    ...standings
      .filter((row) => row.distance === 0 && row.playerId !== you.id && !hadHit(row.playerId))
      .map(({ playerId }) => t("terminal.target.hit", { name: nameOf(room, playerId) })),
    ...(best && !before?.best
      ? [
          ...ways.map((found) =>
            `  ${equationOf(found)}  ${found.playerIds.map((id) => nameOf(room, id)).join(", ")}`.trimEnd(),
          ),
          t("terminal.target.shortest", { way: equationOf({ steps: best, value: target }) }),
          ...(way ? [t("terminal.target.total", { accuracy })] : []),
        ]
      : []),
  ];
}

export const target: TerminalGame<"target"> = {
  title: t("terminal.target.title"),
  narrate,
  prompt: ({ round: { standing } }) => (standing?.status === "looking" ? t("terminal.target.prompt") : null),
  action: (_room, line) => (/^d(one)?$/i.test(line) ? { action: "done" } : null),
  review: ({ players, best, target: value }) => [
    ...players.map((way) => `  ${equationOf(way)}`),
    t("terminal.target.shortest", { way: equationOf({ steps: best, value }) }),
  ],
  askSettings: (dialogue) => askGameLevel(dialogue, TARGET_LEVELS, 3),
  solo: { label: t("terminal.target.solo"), settings: { roundSeconds: 0 } },
};
