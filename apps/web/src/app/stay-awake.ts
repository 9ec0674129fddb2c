/** Call from an effect. Browsers offer this only over HTTPS and on localhost, and may refuse it to save a battery. */
export function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  const ask = (): void => {
    if ("wakeLock" in navigator && !document.hidden)
      lock = navigator.wakeLock.request("screen").catch(() => null);
  };
  ask();
  // A lock ends whenever its tab is hidden.
  document.addEventListener("visibilitychange", ask);
  return () => {
    document.removeEventListener("visibilitychange", ask);
    void lock?.then((held) => held?.release());
  };
}
