import { setTimeout as delay } from 'node:timers/promises';

/** Waits until `check` gives something truthy, and returns that. It works outside Vitest too. */
export async function until<T>(check: () => T | Promise<T>, timeoutMs = 20_000) {
  const late = new Error(`Not true within ${timeoutMs} ms: ${check}`);
  let timer;
  const timeout = new Promise<never>((_, reject) => (timer = setTimeout(reject, timeoutMs, late)));
  try {
    for (;;) {
      const found = await Promise.race([check(), timeout]);
      if (found) return found;
      await Promise.race([delay(20), timeout]);
    }
  } finally {
    clearTimeout(timer);
  }
}
