const PLAIN = ["daily", "leaderboard", "me", "admin", "card", "practice", "questions", "lesson"] as const;

export type Route =
  | { screen: "home" | (typeof PLAIN)[number] | "unknown" }
  | { screen: "room" | "big-screen" | "join-group"; code: string }
  | { screen: "group"; id: string; part: string | undefined; detail?: string }
  | { screen: "replay"; id: string }
  | { screen: "how-to-play"; game: string | undefined };

/** Reads a path that is relative to the page's root. */
export function routeOf(path: string): Route {
  const [typed = "", second, part, detail] = path.split("/");
  // A phone's keyboard may have put a capital there.
  const first = typed.toLowerCase();
  if (!first) return { screen: "home" };
  const plain = PLAIN.find((screen) => screen === first);
  if (plain) return { screen: plain };
  if (first === "how-to-play") return { screen: first, game: second };
  if (!second) return { screen: "unknown" };
  if (first === "r") return { screen: "room", code: second.toUpperCase() };
  if (first === "g") return { screen: "group", id: second, part, detail };
  if (first === "join") return { screen: "join-group", code: second };
  if (first === "screen") return { screen: "big-screen", code: second.toUpperCase() };
  return first === "replay" ? { screen: first, id: second } : { screen: "unknown" };
}
