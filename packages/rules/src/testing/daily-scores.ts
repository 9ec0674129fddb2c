// Prints what simulated players score in the Daily on each day of the week, for the table in docs/figures.md.

import { PEOPLE, weekdayAs } from "./people.ts";

const WEEKS = 600;
const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

console.log(["Day", ...Object.keys(PEOPLE)].join("\t"));
for (const [weekday, name] of WEEKDAYS.entries()) {
  const cells = Object.values(PEOPLE).map((person) => {
    const { score, seconds } = weekdayAs(person, weekday, WEEKS);
    return `${Math.round(score)} in ${(seconds / 60).toFixed(1)} min`;
  });
  console.log([name, ...cells].join("\t"));
}
