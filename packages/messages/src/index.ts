// The text itself is in ../en.json, as ICU MessageFormat. `node scripts/messages.mjs` compiles it.
// There are several translators because a bundle then holds only the sections that it uses.

import { error, lesson, operator, page, prompt, rules, terminal } from "./compiled/en.ts";
import { translator } from "./message.ts";

export { expressionText } from "./expressions.ts";
export { formatNumber, formatValue, isRightToLeft, numberText, withoutMarks } from "./formatters.ts";
export { message } from "./message.ts";
export type { Key, KeyAndParams, Message, Params, Say, Section, Translator } from "./message.ts";

/** What the server and the terminal say. */
export const t = /* @__PURE__ */ translator(error, rules, prompt, lesson, terminal, operator);
/** What the page shows. */
export const pageText = /* @__PURE__ */ translator(error, rules, page);
/** The English that the protocol sends beside a message of the rules. */
export const rulesText = /* @__PURE__ */ translator(rules);
/** The English that the protocol sends beside the reason for a refusal. */
export const errorText = /* @__PURE__ */ translator(error);
