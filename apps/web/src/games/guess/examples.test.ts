import { isAllowed } from "@numberhall/rules/guess";
import { expect, test } from "vitest";
import { thingsAfter } from "../../components/example/storyboard.ts";
import { raceExample } from "./examples.ts";

test.each([
  [{ min: 1, max: 10 }, [1, 10]],
  [{ min: -160, max: 20 }, [-160, 20]],
  [{ min: 2, max: 300, allowed: "even" }, [2, 300]],
  [{ min: -9, max: 0, allowed: "odd" }, [-9, 0]],
  [{ min: 0.3, max: 0.5, places: 2 }, [0.3, 0.5]],
  [{ min: 0, max: 50, places: 3 }, [0, 1]],
  [{ min: 1, max: 2 }, [1, 100]],
  [{ min: -1e9, max: 1e9 }, [1, 100]],
])("the example for %j misses low, misses high and hits, on the line %j", (settings, ends) => {
  const { beats } = raceExample(settings);
  const { low, high, first, second, secret } = Object.fromEntries(thingsAfter(beats, beats.length));
  expect([low.text, high.text]).toEqual(ends);
  expect([first.icon, second.icon, secret.icon]).toEqual(["up", "down", "check"]);
  for (const { text } of [first, second, secret])
    expect(isAllowed(text, settings.allowed ?? "any")).toBe(true);
});
