import { toast } from "../app/notices.svelte.ts";
import { t } from "../app/text.ts";

/** Plain HTTP has no clipboard API, so this copies from a selection. */
export function copyText(text: string, done: string): void {
  const focused = document.activeElement;
  const holder = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  holder.className = "visually-hidden";
  // Everything outside an open dialog is inert, and cannot be selected.
  (focused?.closest("dialog") ?? document.body).append(holder);
  holder.select();
  const copied = document.execCommand("copy");
  holder.remove();
  if (focused instanceof HTMLElement) focused.focus();
  toast(copied ? done : t("page.copy.byHand", { text }));
}
