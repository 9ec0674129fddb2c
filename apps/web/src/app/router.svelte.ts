import { pathWithin, ROOT } from "./root.ts";
import { routeOf } from "./routes.ts";

class Router {
  /** Relative to the root, as in "r/BCDFG". */
  path = $state(pathWithin(location.href) ?? "");
  readonly route = $derived(routeOf(this.path));

  constructor() {
    addEventListener("popstate", () => this.#read());
    addEventListener("click", (event) => this.#follow(event));
  }

  /** Plain links such as `<a href="leaderboard">` come here by themselves. */
  go(path: string, { replace = false } = {}): void {
    history[replace || ROOT + path === location.href ? "replaceState" : "pushState"](null, "", ROOT + path);
    this.#read();
    scrollTo(0, 0);
  }

  #read(): void {
    this.path = pathWithin(location.href) ?? "";
  }

  #follow(event: MouseEvent): void {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link || link.target || link.hasAttribute("download") || pathWithin(link.href) === null) return;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    this.go(link.href.slice(ROOT.length));
  }
}

export const router = new Router();
