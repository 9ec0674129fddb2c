/** Runs `work` again and again, `ms` after each run ends, so that runs never pile up. Returns what stops it. */
export function repeat(ms: number, work: () => Promise<void> | void): () => void {
  let stopped = false;
  const run = (): void => {
    void Promise.resolve(work()).finally(() => {
      if (!stopped) timer = setTimeout(run, ms);
    });
  };
  let timer = setTimeout(run, ms);
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
