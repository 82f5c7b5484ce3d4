export function cached<Key, Value>(cache: Map<Key, Value>, key: Key, create: () => Value): Value {
  if (!cache.has(key)) cache.set(key, create());
  return cache.get(key) as Value;
}
