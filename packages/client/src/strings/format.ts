import { toSeconds } from '@holdline/shared/rules/time';
import { settings } from '../storage/settings.ts';

/** Match time as minutes and seconds. */
export function formatDuration(ticks: number): string {
  const seconds = Math.floor(toSeconds(ticks));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function formatDate(epochMs: number): string {
  return new Date(epochMs).toLocaleDateString(settings.language.value, { month: 'short', day: 'numeric' });
}

export function formatAmount(amount: number): string {
  return Math.round(amount).toLocaleString(settings.language.value);
}
