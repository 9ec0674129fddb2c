// What a voice is given to say, and which voice says it.

import { decimalMark, spokenText } from "../../app/numbers.ts";
import { t, withoutMarks } from "../../app/text.ts";

type Voice = Pick<SpeechSynthesisVoice, "lang" | "localService" | "default">;

const SIGNS = { "+": "plus", "−": "minus", "×": "times", "÷": "over", "=": "equals" } as const;
/** These read Chinese characters as Cantonese, and the page is written for Mandarin. */
const OTHER_LANGUAGES = /^zh-(hk|mo)/;

/** Any other voice would send a child's text to a company's server. The reader's own accent comes first. */
export function voiceFor<Each extends Voice>(
  voices: readonly Each[],
  language: string,
  wanted: readonly string[],
): Each | undefined {
  const tagOf = ({ lang }: Voice): string => lang.toLowerCase().replace(/_/g, "-").replace(/^cmn/, "zh");
  const local = voices.filter(
    (voice) =>
      voice.localService && tagOf(voice).split("-")[0] === language && !OTHER_LANGUAGES.test(tagOf(voice)),
  );
  const accented = wanted.flatMap((tag) => local.filter((voice) => tagOf(voice) === tag.toLowerCase()));
  const best = accented.length > 0 ? accented : local;
  return best.find((voice) => voice.default) ?? best[0];
}

/**
 * The text with its mathematics in words. Voices skip a minus sign, and read 0.35 as "point thirty-five", which is
 * the very mistake that makes it seem larger than 0.8.
 */
export function inWords(text: string): string {
  const mark = decimalMark();
  const decimal = new RegExp(`(\\d)[${mark}](\\d+)`, "g");
  const grouping = mark === "." ? /(\d)[,\u202f](?=\d{3}(?!\d))/g : /(\d)[.\u202f](?=\d{3}(?!\d))/g;
  const words = spokenText(withoutMarks(text))
    .replace(grouping, "$1")
    .replace(
      decimal,
      (_, last: string, places: string) => `${last} ${t("page.read.point")} ${places.split("").join(" ")}`,
    )
    .replace(/−(?=\d)/g, () => ` ${t("page.read.negative")} `)
    .replace(/[+−×÷=]/g, (sign) => ` ${t("page.read.sign", { sign: SIGNS[sign as keyof typeof SIGNS] })} `);
  return words.replace(/\s+/g, " ").trim();
}
