/** Hashes a name to a number from 0 to 1, so that a placeholder looks the same for everyone. */
export function hashFraction(label: string): number {
  let hash = 2166136261;
  for (let index = 0; index < label.length; index++) hash = Math.imul(hash ^ label.charCodeAt(index), 16777619);
  return (Math.imul(hash ^ (hash >>> 15), 2246822507) >>> 0) / 2 ** 32;
}

export function colourOf(label: string, lightness = 55): string {
  return `hsl(${Math.round(hashFraction(label) * 360)} 62% ${lightness}%)`;
}

/** Returns two letters, because one would not distinguish `slow` from `stun`. */
export function initialsOf(label: string): string {
  const [first = '?', second = ''] = label.replace(/^icon_/, '');
  return first.toUpperCase() + second;
}
