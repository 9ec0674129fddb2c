import { hash, seededRandom } from "@numberhall/rules";
import { OWN_LIMITS } from "@numberhall/rules/estimate";
import { deflateSync, strToU8 } from "fflate";
import { expect, test } from "vitest";
import { fragmentOf, setIn } from "./link.ts";

const SET = {
  title: "<b>Pub</b> & «مسابقة» #1",
  questions: [
    { text: "=1+1 and 100% 🎉?", answer: 1.234, min: -0.5, max: 5, unit: "km²" },
    { text: "月球有多远？", answer: 384_400, min: 0, max: 1e6 },
  ],
};

function holding(json: string): string {
  const packed = Buffer.from(deflateSync(strToU8(json))).toString("base64url");
  return `1.${packed}.${hash(packed).slice(0, 8)}`;
}

test("a link gives its set back, also folded by an e-mail or at the end of a sentence", () => {
  const fragment = fragmentOf(SET);
  expect(fragment).toMatch(/^[\w.-]+[\da-f]$/);
  for (const sent of [fragment, `${fragment}).`, `${fragment.slice(0, 40)}%0D%0A${fragment.slice(40)}`])
    expect(setIn(sent)).toEqual(SET);
});

test("the largest set that a room takes fits in a link", () => {
  const random = seededRandom(1);
  const text = (length: number) =>
    String.fromCodePoint(...Array.from({ length }, () => 0x20000 + random(40_000)));
  const questions = Array.from({ length: OWN_LIMITS.questions }, () => ({
    ...{ text: text(OWN_LIMITS.text), unit: text(OWN_LIMITS.unit) },
    ...{ answer: 1 / 3, min: -1e12, max: 1e12 },
  }));
  expect(setIn(fragmentOf({ title: "", questions }))).toEqual({ title: "", questions });
});

test("a link that is cut anywhere says so, and one with any letter changed gives no set", () => {
  const fragment = fragmentOf(SET);
  for (let at = 2; at < fragment.length; at++) {
    expect(setIn(fragment.slice(0, at))).toBe("cut");
    const other = fragment[at] === "a" ? "b" : "a";
    expect(setIn(fragment.slice(0, at) + other + fragment.slice(at + 1))).toBeOneOf(["damaged", "cut"]);
  }
});

test.each([
  ["of a later release", fragmentOf(SET).replace("1", "2"), "newer"],
  ["that is very long", `1.${"a".repeat(200_000)}.00000000`, "large"],
  ["that unpacks to megabytes", holding(`["${" ".repeat(3_000_000)}"]`), "large"],
  ["with 51 questions", holding(JSON.stringify(["", ...Array<unknown>(51).fill(["?", 1, 0, 2])])), "large"],
  ["with an answer off its line", holding('["",["?",3,0,2]]'), "damaged"],
  ["with no questions", holding('["Quiz"]'), "damaged"],
  ["with something else", holding('{"title":1}'), "damaged"],
])("a link %s is refused for its cause", (_what, fragment, problem) => {
  expect(setIn(fragment)).toBe(problem);
});
