import { nameOf, planJobs, type Options, type Run } from "../plan.ts";
import { sum } from "../statistics.ts";
import { LABELS, shown, type Claim } from "./claim.ts";
import { claimsOf } from "./claims.ts";
import { readingOf, runsOf, verdictOf } from "./verdict.ts";

function table(header: string[], rows: string[][]): string {
  return rows.length === 0
    ? ""
    : [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function targetText({ target, unit }: Claim): string {
  if (!target) return "";
  if ("least" in target) return `≥ ${shown(target.least)}${unit}`;
  return `≤ ${shown(target.most)}${unit}${target.aim === undefined ? "" : `, aim ${shown(target.aim)}${unit}`}`;
}

function targets(runs: Run[], options: Options): string {
  // A tenth of the work, or a server slowed by the profiler, proves nothing either way.
  const judged = !options.quick && !options.profile;
  const rows = claimsOf(runs, options).map((claim) => {
    const { work, measure, reading, unit, target, detail } = claim;
    const verdict = verdictOf(reading, target);
    const result = reading ? shown(reading) + unit : "–";
    return [
      work,
      measure,
      result,
      targetText(claim),
      !judged && /^(holds|missed)/.test(verdict) ? "not judged" : verdict,
      detail,
    ];
  });
  return table(["Work", "Measure", "Result", "Target", "Verdict", "Figures"], rows);
}

function loads(runs: Run[]): string {
  const rows = runs
    .filter(
      ({ repeat, row }) =>
        repeat === 0 && ["quiet", "small", "medium", "large", "growth", "rounds"].includes(row),
    )
    .map((job) => {
      const same = runsOf(runs, job);
      const of = (figure: string, scale?: number): string => shown(readingOf(same, figure), scale);
      const costs = same.flatMap(({ figures }) => figures.cost ?? []);
      return [
        [job.row, job.variant].filter(Boolean).join(", "),
        LABELS[job.system],
        of("rate"),
        `${of("cost")} (${shown(Math.min(...costs))}–${shown(Math.max(...costs))})`,
        of("redisCost"),
        `${of("answerP50")} / ${of("answerP99")}`,
        `${of("rivalP50")} / ${of("rivalP99")}`,
        `${of("cores", 100)}%`,
        `${of("generatorCores", 100)}% / ${of("lagP99")}`,
        `${same.filter(({ problems }) => problems.length === 0).length} of ${same.length}`,
      ];
    });
  return table(
    [
      "Row",
      "System",
      "Moves or rounds a second",
      "Cost, µs (range)",
      "Of which Redis",
      "Answer p50 / p99, ms",
      "Others see it p50 / p99, ms",
      "CPU, of a core",
      "Generator CPU / lag p99, ms",
      "Valid runs",
    ],
    rows,
  );
}

export function report(runs: Run[], options: Options, machine: string): string {
  const repeats =
    runs.length < planJobs(options).length ? `up to ${options.repeats} (time ran short)` : options.repeats;
  const minutes = shown(sum(runs.map((run) => run.tookSeconds)) / 60);
  const invalid = runs
    .filter(({ problems }) => problems.length > 0)
    .map((run) => `- ${nameOf(run)} is invalid: ${run.problems.join("; ").replace(/\s+/g, " ")}`);
  return [
    targets(runs, options),
    loads(runs),
    invalid.join("\n"),
    `${machine}. Medians of ${repeats}, windows of ${options.seconds} s, ${minutes} minutes in all.`,
  ]
    .filter(Boolean)
    .join("\n\n");
}
