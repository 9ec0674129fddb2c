import { t } from "@numberhall/messages";
import { expect, test } from "vitest";
import { FRIEND_PROMPTS, OPPOSITES } from "./prompts.ts";

const repeatsIn = (values: string[]) => values.filter((value, index) => values.indexOf(value) !== index);

test("there are enough for many evenings", () => {
  expect(FRIEND_PROMPTS.length).toBeGreaterThanOrEqual(130);
  expect(OPPOSITES.length).toBeGreaterThanOrEqual(66);
});

test("no id or text is used twice, in either list", () => {
  const texts = [
    ...FRIEND_PROMPTS.map(({ text }) => text),
    ...OPPOSITES.flatMap(({ low, high }) => [low, high]),
  ];
  expect(repeatsIn([...FRIEND_PROMPTS, ...OPPOSITES].map(({ id }) => id))).toEqual([]);
  expect(repeatsIn(texts.map((text) => t(text)))).toEqual([]);
});

test("a prompt is a short question, on a line with whole ends that suit its unit", () => {
  for (const { id, min, max, text } of FRIEND_PROMPTS) {
    const english = t(text);
    expect(text.key).toBe(`prompt.friend.${id}`);
    expect(english).toMatch(/^.{20,110}\?$/);
    expect([min, max].every(Number.isInteger) && max - min >= 7, id).toBe(true);
    if (/out of 10\b/i.test(english)) expect([min, max], id).toEqual([0, 10]);
    else if (english.includes("%")) expect([min, max], id).toEqual([0, 100]);
    else expect(english).toMatch(/how many|which (minute|floor)/i);
  }
});

test("a pair has its own two labels, short enough for the ends of a line", () => {
  for (const { id, low, high } of OPPOSITES) {
    expect([low.key, high.key]).toEqual([`prompt.low.${id}`, `prompt.high.${id}`]);
    for (const label of [low, high]) expect(t(label)).toMatch(/^[A-Z].{1,36}$/);
  }
});
