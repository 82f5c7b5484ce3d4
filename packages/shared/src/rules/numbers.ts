/** `most` wins if the two bounds cross. */
export function clamp(value: number, least = 0, most = 1): number {
  return Math.min(Math.max(value, least), most);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The higher of the middle two for an even count, and 0 for none. */
export function median(values: readonly number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1] ?? 0;
}
