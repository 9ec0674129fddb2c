import chineseTypeface from "@fontsource-variable/noto-sans-sc/wght.css?url";
import catalogues from "virtual:catalogues";
import { recall, remember } from "./storage.ts";
import { followLanguage, isRightToLeft, languageFor, learn } from "./text.ts";

const CODES = Object.keys(catalogues);
const catalogueOf = (code: string): (typeof catalogues)[string] =>
  catalogues[code] as (typeof catalogues)[string];

const preferred = (): string => languageFor([recall("language") ?? "", ...navigator.languages], CODES);

/** This device's language. Only its text is fetched, and at first only what the join screen needs. */
class Language {
  readonly choices = CODES.map((code) => ({ code, name: catalogueOf(code).name }));
  code = $state("en");
  /** Whether `t` can format Estimate's prompts. Once it can, it always can. */
  hasPrompts = $state(false);
  #wanted = preferred();

  async start(): Promise<void> {
    learn((await catalogueOf(this.#wanted).first()).default);
    followLanguage(() => this.code);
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

  async loadPrompts(): Promise<unknown> {
    const { code } = this;
    const rest = await catalogueOf(code).rest();
    const prompts = await rest.prompts();
    if (code !== this.code) return this.loadPrompts();
    learn(prompts.default);
    return (this.hasPrompts = true);
  }

  choose(code: string): Promise<void> {
    remember("language", code);
    return this.#change(code);
  }

  async #change(code: string): Promise<void> {
    this.#wanted = code;
    const { first, rest } = catalogueOf(code);
    const parts = await Promise.all([first(), rest()]);
    // This is asked last, because the old language's prompts may have come in the meantime.
    if (this.hasPrompts) parts.push(await parts[1].prompts());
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
