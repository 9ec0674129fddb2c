// The targets, and the figures that each is judged by.

import { PEERS, QUIET_SIZES, shapesOf, type Options, type Row, type Run, type System } from "../plan.ts";
import { compared, named, shown, targetFor, type Claim, type Results } from "./claim.ts";
import { classes } from "./class-claims.ts";
import { dealing, grading, minimax, puzzles, solver } from "./rule-claims.ts";
import { rush } from "./rush-claims.ts";
import { readingOf, refusalsIn, runsOf } from "./verdict.ts";

const STEADY_TARGETS = {
  small: { cost: { most: 1.5, aim: 1.15 }, rivalMs: 250 },
  medium: { cost: { most: 1.1, aim: 0.75 }, rivalMs: 250 },
  large: { cost: { most: 0.7, aim: 0.5 }, rivalMs: 500 },
};

function steadyWork(row: keyof typeof STEADY_TARGETS, quick: boolean): string {
  const { rooms, size } = shapesOf(quick)[row];
  return `${rooms} room${rooms === 1 ? "" : "s"} of ${shown(size)}`;
}

function quiet({ systems, read }: Results): Claim[] {
  return systems
    .filter((system) => !PEERS.includes(system))
    .flatMap((system) =>
      (["party", "class"] as const).map((variant) => ({
        work: `A quiet server, 1 room of ${QUIET_SIZES[variant]}`,
        measure: named("Rivals see a move, median, against Colyseus", system),
        target: targetFor(system, { most: 0.5, aim: 0.15 }),
        ...compared(read(system, "rivalP50", variant), read("colyseus", "rivalP50", variant), "ms"),
      })),
    );
}

function steady(row: keyof typeof STEADY_TARGETS, { options, runs, systems, read }: Results): Claim[] {
  const work = steadyWork(row, options.quick);
  const { cost, rivalMs } = STEADY_TARGETS[row];
  const costOf = (system: System): Claim => {
    const { detail, ...ratio } = compared(read(system, "cost"), read("colyseus", "cost"), "µs");
    const late = `; rivals see it in ${shown(read(system, "rivalP99"))} against ${shown(read("colyseus", "rivalP99"))} ms`;
    return {
      work,
      measure: named("Cost, against Colyseus", system),
      target: targetFor(system, cost),
      ...ratio,
      detail: system === "floor" ? detail : detail + late,
    };
  };
  const claims: Claim[] = [
    costOf("numberhall"),
    {
      work,
      measure: "Answer p99, against Colyseus",
      target: { most: 2 },
      ...compared(read("numberhall", "answerP99"), read("colyseus", "answerP99"), "ms"),
    },
    {
      work,
      measure: row === "large" ? "Rivals see a move of the leading 100, p99" : "Rivals see a move, p99",
      reading: read("numberhall", "rivalP99"),
      unit: " ms",
      target: { most: rivalMs, aim: rivalMs / 2 },
      detail: `median ${shown(read("numberhall", "rivalP50"))}, slowest ${shown(read("numberhall", "rivalMax"))} ms`,
    },
  ];
  if (row === "small")
    claims.push({
      work,
      measure: "Rivals see a move, p99, against Colyseus",
      target: { most: 2 },
      ...compared(read("numberhall", "rivalP99"), read("colyseus", "rivalP99"), "ms"),
    });
  if (row === "large") {
    const reading = refusalsIn(runsOf(runs, { row, system: "split" }));
    claims.push({
      work,
      measure: "Moves refused over two servers",
      reading,
      unit: "",
      target: { most: 0 },
      detail: `at ${shown(read("split", "rate"))} moves a second`,
    });
  }
  return [
    ...claims,
    ...systems.filter((system) => system !== "numberhall" && system !== "colyseus").map(costOf),
  ];
}

function growth({ systems, read }: Results): Claim[] {
  const works = [
    ["many", "Ten times the rooms"],
    ["old", "Ten times the rounds played"],
  ] as const;
  return systems.flatMap((system) =>
    works.map(([variant, work]) => ({
      work,
      measure: named("Growth in cost", system),
      target: targetFor(system, { most: 1.2 }),
      ...compared(read(system, "cost", variant), read(system, "cost", "few"), "µs"),
    })),
  );
}

function rounds({ systems, read }: Results): Claim[] {
  return systems.flatMap((system) => {
    const work = `Whole Medium rounds, ${shown(read(system, "watchers"))} watchers`;
    const paced = `at ${shown(read(system, "rate"))} rounds a second`;
    return [
      {
        work,
        measure: named("Rounds a second, flat out", system),
        reading: read(system, "flatOutRate"),
        unit: "",
        target: null,
        detail: `${shown(read(system, "cost"), 1e-3)} ms of CPU a round ${paced}`,
      },
      {
        work,
        measure: named("A win reaches watchers, p99", system),
        reading: read(system, "rivalP99"),
        unit: " ms",
        target: targetFor(system, { most: 1_000 }),
        detail: `median ${shown(read(system, "rivalP50"))}, slowest ${shown(read(system, "rivalMax"))} ms, ${paced}`,
      },
    ];
  });
}

function boards({ runs, systems, read }: Results): Claim[] {
  const queries = new Set(
    runs.flatMap(({ figures }) => Object.keys(figures).flatMap((name) => /^few:(.*)/.exec(name)?.[1] ?? [])),
  );
  return systems.flatMap((system) =>
    Array.from(queries, (query) => ({
      work: `${system === "sqlite" ? "SQLite" : "Redis"} board, ${shown(read(system, "manyRows"))} rows against ${shown(read(system, "fewRows"))}`,
      measure: `Time for ${query.replace(/^page/, "a page")}`,
      target: targetFor(system, { most: 3 }),
      ...compared(read(system, `many:${query}`), read(system, `few:${query}`), "µs"),
    })),
  );
}

function groups({ systems, read }: Results): Claim[] {
  return systems.flatMap((system) => {
    const work = `10 groups that play, among ${shown(read(system, "groups"))} that are watched`;
    const against = (figure: string, unit: string): ReturnType<typeof compared> =>
      compared(read(system, `beside${figure}`), read(system, `alone${figure}`), unit);
    return [
      {
        work,
        measure: named("CPU a win, against 10 alone", system),
        target: { most: 1.2 },
        ...against("Cost", "µs"),
      },
      {
        work,
        measure: named("Until the group's board shows it", system),
        target: null,
        ...against("Seen", "ms"),
      },
      {
        work,
        measure: named("Pushes to the other groups", system),
        reading: read(system, "strays"),
        unit: "",
        target: { most: 0 },
        detail: "",
      },
    ];
  });
}

function neighbours({ runs, systems, read }: Results): Claim[] {
  const figures = new Set(runs.flatMap((run) => Object.keys(run.figures)));
  const nuisances = [...figures].flatMap((figure) => /^slowest:(.*)/.exec(figure)?.[1] ?? []);
  return systems.flatMap((system) => [
    ...nuisances.map((work) => {
      const of = (figure: string, scale = 1): string => shown(read(system, `${figure}:${work}`), scale);
      return {
        work,
        measure: named("A quiet room's slowest answer", system),
        reading: read(system, `slowest:${work}`),
        unit: " ms",
        target: { most: 100 },
        detail: `median ${of("median")} ms; ${of("newcomers")} newcomers got in; it took ${of("took", 1 / 1000)} s`,
      };
    }),
    {
      work: "All of these nuisances",
      measure: named("Newcomers turned away, and quiet moves refused", system),
      reading: read(system, "failures"),
      unit: "",
      target: { most: 0 },
      detail: "",
    },
  ]);
}

function memory({ systems, read, options }: Results): Claim[] {
  return systems
    .filter((system) => !PEERS.includes(system))
    .flatMap((system) => {
      const work = `${shown(read(system, "players"))} connected players`;
      const each = (figure: string, peer: System = "colyseus"): ReturnType<typeof compared> =>
        compared(read(system, figure), read(peer, figure), "KB", 1 / 1024);
      const heap = each("heap");
      return [
        {
          work,
          measure: named("Heap per player, against the Socket.IO floor", system),
          target: targetFor(system, { most: 1.25 }),
          ...each("heap", "floor"),
        },
        {
          work,
          measure: named("Heap per player, against Colyseus", system),
          target: null,
          ...heap,
          detail: `${heap.detail}; buffers ${each("external").detail}; resident ${each("rss").detail}`,
        },
        {
          work,
          measure: named(`Heap after ${options.churnMinutes} minutes of churn`, system),
          reading: read(system, "drift"),
          unit: "×",
          target: targetFor(system, { most: 1.05 }),
          detail: `from ${shown(read(system, "firstHeap"), 2 ** -20)} to ${shown(read(system, "lastHeap"), 2 ** -20)} MB, ${shown(read(system, "replaced"))} rooms replaced`,
        },
      ];
    });
}

const CLAIMS: Record<Row, (results: Results) => Claim[]> = {
  quiet,
  small: (results) => steady("small", results),
  medium: (results) => steady("medium", results),
  large: (results) => steady("large", results),
  growth,
  rounds,
  boards,
  groups,
  classes,
  minimax,
  grading,
  dealing,
  puzzles,
  solver,
  neighbours,
  rush,
  memory,
};

export function claimsOf(all: Run[], options: Options): Claim[] {
  return options.rows.flatMap((row) => {
    const runs = all.filter((run) => run.row === row);
    const systems = [...new Set(runs.map((run) => run.system))];
    const read: Results["read"] = (system, figure, variant) =>
      readingOf(runsOf(runs, { row, system, variant }), figure);
    return runs.length === 0 ? [] : CLAIMS[row]({ options, runs, systems, read });
  });
}
