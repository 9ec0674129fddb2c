import { seededRandom } from "@numberhall/rules";
import { describe, expect, test } from "vitest";
import { layOut, turnsOf } from "./layout.ts";

const PHONE = { width: 310, height: 216, inset: 22 };
const PROJECTOR = { width: 1170, height: 230, inset: 53 };
const random = seededRandom(23);
const SHAPES = {
  "all over the line": () => random(1001) / 1000,
  "on one value": () => 0.4,
  "at the very ends": () => random(2),
};

describe.each([PHONE, PROJECTOR])("in $width by $height pixels", (area) => {
  test.each(Object.entries(SHAPES))(
    "no character hides another or leaves the picture, with markers %s",
    (_, shareOf) => {
      for (const count of [1, 2, 5, 12, 35, 200]) {
        const shares = Array.from({ length: count }, shareOf).sort((a, b) => a - b);
        const { spots, rowHeight } = layOut(
          shares.map((share) => ({ share, label: ["Maximiliana", "1200"] })),
          area,
        );
        const isOutside = ({ x, y, width }) =>
          x - width / 2 < -0.01 || x + width / 2 > area.width + 0.01 || y + rowHeight > area.height + 0.01;
        const isHidden = (spot, index) =>
          spots
            .slice(0, index)
            .some((other) => other.y === spot.y && spot.x - other.x < (spot.width + other.width) / 2 - 0.01);
        expect([spots.length, spots.filter(isOutside), spots.filter(isHidden)]).toEqual([count, [], []]);
      }
    },
  );

  test("five friends keep their names, and a class can be tapped", () => {
    const friends = ["Ana", "Maximiliana", "Chloé", "Ben", "Dev"].map((name) => ({
      share: 0.5,
      label: [name],
    }));
    expect(layOut(friends, area).labelSize).toBeGreaterThanOrEqual(12);
    expect(layOut(Array(35).fill({ share: 1, label: [] }), area).size).toBeGreaterThanOrEqual(24);
  });

  test("a character with room stands right over its marker", () => {
    const { spots } = layOut(
      [0.25, 0.75].map((share) => ({ share, label: ["Ana"] })),
      area,
    );
    for (const { x, exact } of spots) expect(x).toBeCloseTo(exact);
  });
});

test("every marker has its own turn to drop, and they do not drop from left to right", () => {
  const turns = turnsOf(8, 1);
  expect(turns.toSorted()).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  expect(turns).not.toEqual(turns.toSorted());
});
