/** A secret rides in the fragment, which no server sees. It leaves the address bar at once, since there it could be seen or shared. */
export function takeFragment(): string {
  const fragment = location.hash.slice(1);
  if (fragment) history.replaceState(null, "", location.pathname);
  return fragment;
}
