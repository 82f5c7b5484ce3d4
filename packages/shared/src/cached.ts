/** A `Map` or a `WeakMap`. */
interface Cache<Key, Value> {
  has(key: Key): boolean;
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** The value for `key`, which `create` makes the first time. */
export function cached<Key, Value>(cache: Cache<Key, Value>, key: Key, create: () => Value): Value {
  let value = cache.get(key);
  if (value === undefined && !cache.has(key)) cache.set(key, (value = create()));
  return value as Value;
}
