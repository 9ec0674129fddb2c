import chineseTypeface from "@fontsource-variable/noto-sans-sc/wght.css?url";
import catalogues from "virtual:catalogues";
import { recall, remember } from "./storage.ts";
import { followLanguage, isRightToLeft, languageFor, learn } from "./text.ts";

/** Estimate's prompts, and what a lesson tells its teacher. */
type LateSection = "prompt" | "lesson";

const CODES = Object.keys(catalogues);
const catalogueOf = (code: string): (typeof catalogues)[string] =>
  catalogues[code] as (typeof catalogues)[string];

const preferred = (): string => languageFor([recall("language") ?? "", ...navigator.languages], CODES);

/** This device's language. Only its text is fetched, and at first only what the join screen needs. */
class Language {
  readonly choices = CODES.map((code) => ({ code, name: catalogueOf(code).name }));
  code = $state("en");
  /** The late sections that have come. Once one has, `t` can always format it. */
  #late = $state.raw<LateSection[]>([]);
  #wanted = preferred();

  async start(): Promise<void> {
    learn((await catalogueOf(this.#wanted).first()).default);
    followLanguage(
      () => this.code,
      (key) => {
        const section = /^(prompt|lesson)\b/.exec(key)?.[0] as LateSection | undefined;
        return !section || this.#late.includes(section) || void this.load(section);
      },
    );
    this.#show(this.#wanted);
    // The device's other tabs change with this one, and may have while it loaded.
    const follow = (): unknown => preferred() === this.#wanted || void this.#change(preferred());
    addEventListener("storage", follow);
    follow();
  }

  /** Whatever loads later waits for this, as it holds its text. */
  async loadRest(): Promise<void> {
    const { code } = this;
    const rest = await catalogueOf(code).rest();
    if (code === this.code) learn(rest.default);
  }

  /** Showing one of its messages does this too, with an ellipsis in its place meanwhile. */
  async load(section: LateSection): Promise<unknown> {
    const { code } = this;
    const rest = await catalogueOf(code).rest();
    const late = await rest.late[section]();
    if (code !== this.code) return this.load(section);
    learn(late.default);
    return (this.#late = [...new Set([...this.#late, section])]);
  }

  choose(code: string): Promise<void> {
    remember("language", code);
    return this.#change(code);
  }

  async #change(code: string): Promise<void> {
    this.#wanted = code;
    const { first, rest } = catalogueOf(code);
    const parts = await Promise.all([first(), rest()]);
    // The late sections are asked for last, because the old language's may have come in the meantime.
    for (const section of this.#late) parts.push(await parts[1].late[section]());
    if (code !== this.#wanted) return;
    for (const part of parts) learn(part.default);
    this.#show(code);
  }

  #show(code: string): void {
    this.code = document.documentElement.lang = code;
    document.documentElement.dir = isRightToLeft(code) ? "rtl" : "ltr";
    // The list of this typeface's parts is itself larger than all the page's other styles.
    if (code === "zh") void loader.load([chineseTypeface], () => Promise.resolve());
  }
}

export const language = new Language();
