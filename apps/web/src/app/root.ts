/** The page's address up to and including the slash after any base path. */
export const ROOT = document.baseURI;

// The server writes a relative base, which must not drift when the address changes.
document.querySelector("base")?.setAttribute("href", ROOT);

/** The path below the root, or null for an address that is not a screen of this page. */
export function pathWithin(address: string): string | null {
  const path = address.startsWith(ROOT) ? address.slice(ROOT.length).replace(/[?#].*/, "") : null;
  return path?.startsWith("api/") ? null : path;
}
