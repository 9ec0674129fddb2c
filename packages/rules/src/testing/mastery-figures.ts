// Prints how simulated pupils are placed and which misconceptions are named, for the tables in docs/figures.md.

import { TOPICS } from "../core/topics.ts";
import { MISCONCEPTION_IDS, MISCONCEPTIONS } from "../topics/misconceptions.ts";
import { CARELESS, misnaming, naming, placing } from "./pupils.ts";

const PUPILS = Number(process.argv[2] ?? 200);

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const print = (...cells: string[]) => console.log(cells.join("\t"));

for (const steepness of [2, 3]) {
  print(`Errors × ${steepness} a level`, "Placed", "In the band", "No level in the band", "Nor at an end");
  for (const topic of TOPICS) {
    const shares = placing(topic, { kinds: 20, each: PUPILS / 20, measured: PUPILS / 10, steepness });
    print(topic, ...Object.values(shares).map(percent));
  }
}

print("Misconception", "Named, from level 1", "Another named", "Named, from their level", "Another named");
for (const id of MISCONCEPTION_IDS)
  print(id, ...[false, true].flatMap((isPlaced) => Object.values(naming(id, PUPILS, isPlaced))).map(percent));

print("Named in error", ...Object.keys(CARELESS));
for (const topic of new Set(Object.values(MISCONCEPTIONS).map((each) => each.topic)))
  print(topic, ...Object.keys(CARELESS).map((kind) => percent(misnaming(kind, topic, PUPILS))));
