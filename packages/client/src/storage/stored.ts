import { signal, type Signal } from '@preact/signals';

/** The number is the version of everything that the client stores. */
const PREFIX = 'holdline.1.';

type Area = 'localStorage' | 'sessionStorage';

interface StoredOptions<Value> {
  /** Validates a stored value. By default, any value of the fallback's type is accepted. */
  accepts?: (found: Value) => boolean;
  /** `sessionStorage` keeps a value to this tab. */
  area?: Area;
}

/**
 * A signal that survives a reload, and follows changes made in other tabs.
 * Where storage is blocked, full or damaged, it is an ordinary signal that starts at the fallback.
 */
export function stored<Value>(name: string, fallback: Value, options: StoredOptions<Value> = {}): Signal<Value> {
  const { accepts = () => true, area = 'localStorage' } = options;
  const key = PREFIX + name;

  function read(): Value {
    try {
      const found = JSON.parse(window[area].getItem(key) ?? 'null') as Value;
      return found !== null && typeof found === typeof fallback && accepts(found) ? found : fallback;
    } catch {
      return fallback;
    }
  }

  let saved = read();
  const value = signal(saved);
  value.subscribe((next) => {
    if (next === saved) return;
    saved = next;
    try {
      window[area].setItem(key, JSON.stringify(next));
    } catch {
      // Storage is blocked or full. The value lasts until the page closes.
    }
  });
  globalThis.addEventListener?.('storage', (event) => {
    if (event.key === key) value.value = saved = read();
  });
  return value;
}
