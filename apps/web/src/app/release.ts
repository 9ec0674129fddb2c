import { isStored } from "./storage.ts";

/** What the history entry holds once this tab has reloaded for a release. Unlike a variable, it survives the reload. */
interface Reloads {
  reloadedFor?: string[];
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
  // Where storage is blocked the token is only in memory, and a reload would cost the player their seat.
  if (!isStored("token")) return;
  // A cache, or a proxy in front of two releases, can serve the wrong page again, so each release gets one try.
  const tried = (history.state as Reloads | null)?.reloadedFor ?? [];
  if (tried.includes(serverRelease)) return;
  history.replaceState({ reloadedFor: [...tried, serverRelease] } satisfies Reloads, "");
  location.reload();
}
