/** A `Map` or a `WeakMap`. */
interface Cache<Key, Value> {
  has(key: Key): boolean;
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

export function cached<Key, Value>(cache: Cache<Key, Value>, key: Key, create: () => Value): Value {
  if (!cache.has(key)) cache.set(key, create());
  return cache.get(key) as Value;
}
