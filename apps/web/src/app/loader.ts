// Every script, style sheet and language comes through here. The build writes this file into the page's HTML, so that
// it needs no request of its own, and therefore it imports nothing.
//
// Browsers remember an `import()` that failed, and cannot abandon one that hangs. So each file is first fetched into
// the browser's cache, as often as it takes, and only then imported.

interface Loader {
  /** Fetches the files, applies the style sheets among them, and calls `run`. It never rejects. */
  load<Loaded>(files: string[], run: () => Promise<Loaded>, base?: string): Promise<Loaded>;
  /** Hears whether anything has been loading for long enough to say so. */
  onlate: (isLate: boolean) => void;
  /** Reloads the page, unless that would cost the player something just now. */
  reloadIfFree: () => void;
}

/** The page's modules see this as a global. */
const loader: Loader = (() => {
  const LATE_MS = 2_000;
  const PAUSE_MS = { first: 500, longest: 4_000 };
  /** How long no file may get a byte. It grows, because some filters hold a file back until they have all of it. */
  const SILENCE_MS = { first: 6_000, more: 2_000, longest: 30_000 };
  const STUCK_MS = 30_000;

  const { reloads = 0 } = (history.state ?? {}) as { reloads?: number };
  const downloads = new Map<string, Promise<void>>();
  const sheets = new Map<string, Promise<unknown>>();
  /** A slow link serves files in turn, so progress on one is a sign of life for all. */
  const watchdogs = new Set<() => void>();
  let late = 0;
  let reloading: Promise<never> | undefined;

  /** Pauses differ, so that a class's devices do not all come back at once. */
  const pause = (ms: number): Promise<void> =>
    new Promise((resolve) => setTimeout(resolve, ms * (1 - Math.random() / 2)));

  /** Resolves with the status once the whole answer has come, or with 0. */
  async function request(url: string, cache: RequestCache, silenceMs: number): Promise<number> {
    const abandon = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const feed = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => abandon.abort(), silenceMs);
    };
    watchdogs.add(feed);
    feed();
    try {
      const { status, headers, body } = await fetch(url, { cache, signal: abandon.signal });
      // A guest network's sign-in page answers for every address.
      const isFile = status === 200 && !headers.get("content-type")?.includes("html");
      const reader = body?.getReader();
      while (reader && !(await reader.read()).done) if (isFile) watchdogs.forEach((each) => each());
      return isFile || status === 404 ? status : 0;
    } catch {
      return 0;
    } finally {
      watchdogs.delete(feed);
      clearTimeout(timer);
    }
  }

  async function download(url: string, cache: RequestCache = "default"): Promise<void> {
    for (let tries = 0; ; tries++) {
      const silenceMs = Math.min(SILENCE_MS.first + SILENCE_MS.more * tries, SILENCE_MS.longest);
      const status = await request(url, tries > 0 ? "reload" : cache, silenceMs);
      if (status === 200) return;
      // The server has another release by now.
      if (status === 404) void reload();
      await pause(Math.min(PAUSE_MS.first * 2 ** tries, PAUSE_MS.longest));
    }
  }

  /** The last resort. Each reload waits twice as long as the one before, in case reloading does not help. */
  function reload(): Promise<never> {
    return (reloading ??= (async () => {
      await pause(LATE_MS * 2 ** reloads);
      for (;;) {
        // Reloading while offline would swap the page for the browser's error.
        await download("icon.svg", "reload");
        history.replaceState({ ...(history.state as object), reloads: reloads + 1 }, "");
        loader.reloadIfFree();
        await pause(PAUSE_MS.longest);
      }
    })());
  }

  function applySheet(href: string): Promise<unknown> {
    return new Promise((onload, onerror) =>
      document.head.append(
        Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }),
      ),
    );
  }

  function once<Done>(begun: Map<string, Done>, begin: (url: string) => Done, urls: string[]): Done[] {
    return urls.map((url) => begun.set(url, begun.get(url) ?? begin(url)).get(url) as Done);
  }

  /** Until the page's own text has come, the HTML has one sentence in each language for the browser to pick from. */
  function sayWaiting(): void {
    const notice = document.getElementById("loading");
    if (!notice) return;
    const wanted = navigator.languages.map((tag) => tag.replace(/-.*/, ""));
    notice.lang = wanted.find((code) => notice.dataset[code]) ?? "en";
    notice.textContent = notice.dataset[notice.lang] ?? "";
    notice.style.cssText = "margin: 35vh 1em 0; font: 1.3rem system-ui; text-align: center";
  }

  return {
    async load(files, run, base = document.baseURI) {
      const urls = files.map((file) => new URL(file, base).href);
      let isLate = false;
      const noticeTimer = setTimeout(() => {
        isLate = true;
        loader.onlate(++late > 0);
      }, LATE_MS);
      await Promise.all(once(downloads, download, urls));
      // A browser that keeps no cache asks the network again, and that can fail or hang.
      const stuckTimer = setTimeout(() => void reload(), STUCK_MS * 2 ** reloads);
      const styles = urls.filter((url) => url.endsWith(".css"));
      const loaded = await Promise.all(once(sheets, applySheet, styles))
        .then(run)
        .catch((error: unknown) => {
          console.error(error);
          return reload();
        });
      [noticeTimer, stuckTimer].forEach(clearTimeout);
      if (isLate) loader.onlate(--late > 0);
      return loaded;
    },
    onlate: sayWaiting,
    reloadIfFree: () => location.reload(),
  };
})();
