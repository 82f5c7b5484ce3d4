/**
 * Keeps the screen on, because a phone that locks itself between waves drops out of the match. Returns the function
 * that stops. Plain HTTP and older browsers have no wake lock, and a low battery refuses one.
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
  // The browser takes the lock back when the page is hidden, and Safari may want a tap before it gives one.
  for (const type of ['visibilitychange', 'pointerup'])
    document.addEventListener(type, hold, { capture: true, signal: listening.signal });
  return () => {
    listening.abort();
    void lock.then((held) => held?.release());
  };
}
