import { expect, test } from "vitest";
import { routeOf } from "./routes.ts";

test.each([
  ["", { screen: "home" }],
  ["r/bcdfg", { screen: "room", code: "BCDFG" }],
  ["R/BCDFG", { screen: "room", code: "BCDFG" }],
  ["r/BCDFG/", { screen: "room", code: "BCDFG" }],
  ["screen/bcdfg", { screen: "big-screen", code: "BCDFG" }],
  ["replay/aB3", { screen: "replay", id: "aB3" }],
  ["how-to-play/sum15", { screen: "how-to-play", game: "sum15" }],
  ["questions", { screen: "questions" }],
  ["r/", { screen: "unknown" }],
  ["elsewhere/BCDFG", { screen: "unknown" }],
])("the path %j leads to %j", (path, route) => {
  expect(routeOf(path)).toEqual(route);
});
