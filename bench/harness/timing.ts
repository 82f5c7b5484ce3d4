import { median } from '@holdline/shared/rules/numbers';

/** The process's CPU time for one of `count` calls. */
export function cpuMicrosecondsOf(count: number, work: () => unknown): number {
  const before = process.cpuUsage();
  for (let done = 0; done < count; done++) work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / count;
}

/** The median of each figure that a round gives. The figures take turns, so that a busy moment slows all alike. */
export function mediansOf(rounds: number, measure: () => number[]): number[] {
  const all = Array.from({ length: rounds }, measure);
  return (all[0] ?? []).map((_, at) => median(all.map((round) => round[at] ?? 0)));
}
