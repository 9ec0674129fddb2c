// The parts of a person's name, which tell a whole name from half of one and say what a long name can lose.

import { charactersOf } from "@numberhall/rules";

/** Only a list can recognise a particle that is capitalised, or that is in a name typed in one case. */
const PARTICLE = /^(v[ao]n|de[lnr]?|della|d[aiu]|d[ao]s|l[ae]|l[ao]s|te[nr]|bint?i?|ibn|el|st\.?|بنت?)$/i;
const SMALL_WORD = /^(\p{Ll}{2,}|['’]\p{Ll})$/u;

function wordsOf(name: string): string[] {
  return name.split(" ").filter((word) => /\p{L}/u.test(word));
}

/** Where the last word begins, together with the particles before it, such as "van der". */
function surnameAt(words: readonly string[]): number {
  const hasCapital = /\p{Lu}/u.test(words.at(-1) ?? "");
  const isParticle = (word: string): boolean => PARTICLE.test(word) || (hasCapital && SMALL_WORD.test(word));
  return words.slice(0, -1).findLastIndex((word) => !isParticle(word)) + 1;
}

/** "Ana Díaz" is a whole name, but "Díaz" and "van der Berg" are not. */
export function isWholeName(name: string): boolean {
  return surnameAt(wordsOf(name)) > 0;
}

/** A capital leaves it open, since "Van Anh" is a first name. */
export function isPlainlySurname(name: string): boolean {
  const [first = ""] = wordsOf(name);
  return PARTICLE.test(first) && SMALL_WORD.test(first) && /\p{Lu}/u.test(name);
}

/** Middle names go first, and then the surname becomes an initial. `surname` is given if the list sets it apart. */
export function fitted(whole: string, room: number, surname?: string): string {
  const [first = whole, ...others] = wordsOf(whole);
  const particles = others.slice(surnameAt(others), -1);
  const last = others.slice(-1);
  const initial = last.map((word) => `${charactersOf(word)[0] ?? ""}.`);
  const forms = [
    [whole],
    ...(surname ? [[first, surname]] : []),
    [first, ...particles, ...last],
    [first, ...particles, ...initial],
    [first, ...initial],
  ].map((words) => words.join(" "));
  return (
    forms.find((form) => charactersOf(form).length <= room) ?? charactersOf(first).slice(0, room).join("")
  );
}
