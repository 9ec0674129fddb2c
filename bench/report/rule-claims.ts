// The targets for what the rules work out: searches, grades and deals.

import { RULES } from "../../packages/rules/src/games/sum15/index.ts";
import { GRADED, shapesOf, SOLVER_COUNTS } from "../plan.ts";
import { compared, shown, type Claim, type Results } from "./claim.ts";
import { ratioOf } from "./verdict.ts";

export function minimax({ read }: Results): Claim[] {
  return RULES.flatMap((rule) =>
    (["warm", "cold"] as const).map((state) => {
      const [plain, perfect] = [read("numberhall", `plain:${rule}`), read("numberhall", `${state}:${rule}`)];
      return {
        work: `Sum-15 \`perfect\` move, \`${rule}\``,
        measure: `Speed against plain minimax, ${state}`,
        target: state === "warm" ? { least: 100 } : null,
        ...compared(perfect, plain, "µs"),
        reading: ratioOf(plain, perfect),
      };
    }),
  );
}

export function grading({ read, options }: Results): Claim[] {
  const room = `a room of ${shown(shapesOf(options.quick).large.size)}`;
  const steps = Object.keys(GRADED).map((name): Claim => {
    const readings = ["guess", "bot", "advice", "results"].map((step) => ({
      step,
      reading: read("numberhall", `${step}:${name}`),
    }));
    return {
      work: `${name}, ${room}`,
      measure: "The slowest step",
      reading:
        readings.toSorted((a, b) => (b.reading?.value ?? Infinity) - (a.reading?.value ?? Infinity))[0]
          ?.reading ?? null,
      unit: " ms",
      target: { most: 20 },
      detail: readings.map(({ step, reading }) => `${step} ${shown(reading)}`).join(", "),
    };
  });
  const pauses = compared(read("numberhall", "pause:4 digits"), read("numberhall", "pause:Medium"), "ms");
  return [
    ...steps,
    {
      work: `4 digits, ${room}`,
      measure: "The server's longest pause, against Medium",
      target: null,
      ...pauses,
    },
  ];
}

export function dealing({ read }: Results): Claim[] {
  const work = `Dealt Sum-15, ${shown(read("numberhall", "tables"))} tables`;
  const steps = {
    deal: "The slowest deal, each in its own room",
    paired: "Dealing them all in one room",
    move: "The slowest `perfect` move",
  };
  return [
    ...Object.entries(steps).map(([step, measure]) => ({
      work,
      measure,
      reading: read("numberhall", step),
      unit: " ms",
      target: { most: 20 },
      detail: "",
    })),
    {
      work,
      measure: "The server's longest pause as they start, against classic",
      target: null,
      ...compared(read("numberhall", "pause:dealt"), read("numberhall", "pause:classic"), "ms"),
    },
  ];
}

export function puzzles({ read }: Results): Claim[] {
  const of = (figure: string): string => shown(read("numberhall", figure));
  const games = [
    ["target", `Target at level 5, ${of("pupils")} pupils alone`, "races"],
    ["clues", `Clues, a room of ${of("pupils")}`, "race"],
  ] as const;
  return games.flatMap(([game, work, plain]) =>
    [
      [`${game}:first`, "A process's first deal", ""],
      [game, "The slowest deal after it", ""],
      [
        `pause:${game}`,
        "The server's longest pause as they start",
        `; for the race, ${of(`pause:${plain}`)} ms and ${of(`cpu:pause:${plain}`)} of CPU`,
      ],
    ].map(([figure = "", measure = "", more = ""]) => ({
      work,
      measure,
      reading: read("numberhall", figure),
      unit: " ms",
      target: { most: 20 },
      detail: `${of(`cpu:${figure}`)} ms of CPU${more}`,
    })),
  );
}

/** A count that differs from the known one makes the run invalid. */
export function solver({ read }: Results): Claim[] {
  const of = (figure: string): string => shown(read("numberhall", figure));
  const work = `Target's solver, ${of("sets")} sets of six tiles`;
  return [
    {
      work,
      measure: "Targets from 101 to 999 that can be made",
      reading: read("numberhall", "made"),
      unit: "",
      target: { least: SOLVER_COUNTS.made },
      detail: `of ${of("pairs")}, at ${of("cost")} µs each`,
    },
    {
      work,
      measure: "Sets that make every target",
      reading: read("numberhall", "complete"),
      unit: "",
      target: { least: SOLVER_COUNTS.complete },
      detail: "",
    },
  ];
}
