// The page reloads itself when its files are out of date or missing. The player keeps their seat and their round.

import { notices } from "./notices.svelte.ts";
import { carryOverReload } from "./storage.ts";

/** What the history entry holds once this tab has reloaded itself. Unlike a variable, it survives the reload. */
interface Reloads {
  reloadedFor?: string[];
}

let reloading = false;

const reloads = (): Reloads => (history.state as Reloads | null) ?? {};

/** Whether the page is going only to come straight back. */
export function isReloading(): boolean {
  return reloading;
}

function reload(note: Reloads = {}): void {
  reloading = true;
  history.replaceState({ ...reloads(), ...note }, "");
  carryOverReload();
  location.reload();
}

/** Null where no server has filled in the placeholder, as under `npm run dev`. */
function pageRelease(): string | null {
  const id = document.querySelector<HTMLMetaElement>('meta[name="numberhall-release"]')?.content;
  return id && !id.startsWith("%") ? id : null;
}

/** Reloads a page that came from another release than its server's, whose files that server does not have. */
export function reloadIfOutdated(serverRelease: string | undefined): void {
  const own = pageRelease();
  if (!own || !serverRelease || own === serverRelease) return;
  // A cache, or a proxy in front of two releases, can serve the wrong page again, so each release gets one try.
  const { reloadedFor = [] } = reloads();
  if (!reloadedFor.includes(serverRelease)) reload({ reloadedFor: [...reloadedFor, serverRelease] });
}

/** Reloads unless a round is on, or the page holds something that was typed or is not yet saved. */
export function reloadIfFree(): void {
  const fields = document.querySelectorAll<HTMLInputElement>("input.field:not([data-setting]), textarea");
  const isTyping = [...fields].some((field) => field.value && field.matches(":focus, dialog *"));
  if (!notices.roundIsOn && !isTyping && !document.querySelector("[data-unsaved]")) reload();
}
