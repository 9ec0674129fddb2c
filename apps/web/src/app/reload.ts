// The page reloads itself when its files are out of date or missing. The player keeps their seat and their round.

import { notices } from "./notices.svelte.ts";
import { carryOverReload } from "./storage.ts";

const RETRY_MS = 1_000;
const RETRIES = 3;
const RETRIES_PERIOD_MS = 600_000;

/** What the history entry holds once this tab has reloaded itself. Unlike a variable, it survives the reload. */
interface Reloads {
  reloadedFor?: string[];
  retriedAt?: number[];
}

let reloading = false;

const reloads = (): Reloads => (history.state as Reloads | null) ?? {};

/** Whether the page is going only to come straight back. */
export function isReloading(): boolean {
  return reloading;
}

export function reload(note: Reloads = {}): void {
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

function isBusy(): boolean {
  const fields = document.querySelectorAll<HTMLInputElement>("input.field:not([data-setting]), textarea");
  return notices.roundIsOn || [...fields].some((field) => field.value && field.matches(":focus, dialog *"));
}

/** Reloading while offline would swap the page for the browser's error. */
function isReachable(): Promise<boolean> {
  return fetch("icon.svg", { method: "HEAD", cache: "no-store" }).then(
    ({ ok }) => ok,
    () => false,
  );
}

/** A browser remembers that a module failed and does not ask again, so only a reload can retry it. */
export function retryFailedParts(): void {
  const retry = async (): Promise<void> => {
    const recent = (reloads().retriedAt ?? []).filter((at) => Date.now() - at < RETRIES_PERIOD_MS);
    const isDue = recent.length < RETRIES && !isBusy() && (await isReachable()) && !isBusy();
    if (isDue) reload({ retriedAt: [...recent, Date.now()] });
    else setTimeout(() => void retry(), RETRY_MS);
  };
  addEventListener("vite:preloadError", () => setTimeout(() => void retry(), RETRY_MS), { once: true });
}
