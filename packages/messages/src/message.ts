import type { ParamsOf } from "./compiled/keys.ts";

export type Key = keyof ParamsOf;
export type Params = Readonly<Record<string, string | number | boolean | readonly (string | number)[]>>;

/** Something to tell a person, in no language yet. It is plain JSON, so it can be stored and sent. */
export interface Message {
  readonly key: Key;
  readonly params?: Params;
}

/** A key, followed by its parameters if it has any. */
export type KeyAndParams<K extends Key> = [
  key: K,
  ...params: [ParamsOf[K]] extends [undefined] ? [] : [params: NonNullable<ParamsOf[K]>],
];

/** One top-level section of a compiled catalogue. */
export type Section = Readonly<Record<string, (params: Params) => string>>;

export interface Say {
  <K extends Key>(...keyAndParams: KeyAndParams<K>): string;
  (message: Message): string;
}

export interface Translator extends Say {
  /** A server of another release may send a key that this catalogue lacks. */
  has(key: string): boolean;
  /** Adds messages that were loaded later. */
  learn: (section: Section) => void;
}

export function message<K extends Key>(...keyAndParams: KeyAndParams<K>): Message;
export function message(key: Key, params?: Params): Message {
  return params ? { key, params } : { key };
}

/** Turns messages into text. A key that none of these sections has is shown as it is. */
export function translator(...sections: readonly Section[]): Translator {
  const texts = new Map(sections.flatMap((section) => Object.entries(section)));
  const translate = (what: Key | Message, given?: Params): string => {
    const { key, params = {} } = typeof what === "string" ? { key: what, params: given } : what;
    return texts.get(key)?.(params) ?? key;
  };
  return Object.assign(translate, {
    has: (key: string) => texts.has(key),
    learn: (section: Section) => Object.entries(section).forEach(([key, text]) => texts.set(key, text)),
  });
}
