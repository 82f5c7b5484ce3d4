import { useLayoutEffect, useState } from 'preact/hooks';
import { failureOf, isRetryable, type Failure } from '../../net/failure.ts';

/** Others at this address need its calls to join their matches. */
const RATE_LIMITED_WAIT_MS = 20_000;

export interface Polled<Value> {
  /** The last value, which is kept while the server is away, and when it came. */
  value?: Value;
  loadedAt?: number;
  failure?: Failure;
  reload(): void;
}

/** Loads again and again while the page is in view. It stops at a failure that won't pass, which would be a guess. */
export function usePolled<Value>(load: () => Promise<Value>, waitMs: (value?: Value) => number): Polled<Value> {
  const [attempt, setAttempt] = useState(0);
  const [result, setResult] = useState<Omit<Polled<Value>, 'reload'>>({});

  useLayoutEffect(() => {
    const stopping = new AbortController();
    const { signal } = stopping;
    let timer: ReturnType<typeof setTimeout>;

    function pollInView(): void {
      if (document.hidden) document.addEventListener('visibilitychange', pollInView, { once: true, signal });
      else void poll();
    }

    async function poll(): Promise<void> {
      try {
        const value = await load();
        if (signal.aborted) return;
        setResult({ value, loadedAt: Date.now() });
        timer = setTimeout(pollInView, waitMs(value));
      } catch (error) {
        if (signal.aborted) return;
        const failure = failureOf(error);
        setResult((last) => (isRetryable(failure) ? { ...last, failure } : { failure }));
        if (isRetryable(failure))
          timer = setTimeout(pollInView, failure === 'rate_limited' ? RATE_LIMITED_WAIT_MS : waitMs());
      }
    }

    void poll();
    return () => {
      stopping.abort();
      clearTimeout(timer);
    };
  }, [attempt]);

  return { ...result, reload: () => setAttempt((count) => count + 1) };
}
