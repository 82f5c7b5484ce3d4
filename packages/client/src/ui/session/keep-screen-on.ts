/**
 * Keeps the screen on, because a phone that locks between waves drops out of the match. Returns a function that stops
 * it. It does nothing over plain HTTP, in older browsers, or on a low battery.
 */
export function keepScreenOn(): () => void {
  if (!('wakeLock' in navigator)) return () => {};
  const listening = new AbortController();
  let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);

  async function renew(held: WakeLockSentinel | null): Promise<WakeLockSentinel | null> {
    if (document.hidden || (held && !held.released)) return held;
    return navigator.wakeLock.request('screen').catch(() => null);
  }
  const hold = (): void => void (lock = lock.then(renew));

  hold();
  // The lock is requested again, because hiding the page releases it and Safari may require a tap first.
  for (const type of ['visibilitychange', 'pointerup'])
    document.addEventListener(type, hold, { capture: true, signal: listening.signal });
  return () => {
    listening.abort();
    void lock.then((held) => held?.release());
  };
}
