import { toSeconds } from '@holdline/shared/rules/time';
import { settings } from '../storage/settings.ts';
import { t } from './t.ts';

/** Match time as minutes and seconds. */
export function formatDuration(ticks: number): string {
  const seconds = Math.floor(toSeconds(ticks));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** How far spectators are behind. */
export function formatDelay(seconds: number): string {
  return seconds % 60 === 0
    ? t('audience.minutes', { count: seconds / 60 })
    : t('audience.seconds', { count: seconds });
}

export function formatDate(epochMs: number): string {
  return new Date(epochMs).toLocaleDateString(settings.language.value, { month: 'short', day: 'numeric' });
}

/** `day` is a date in UTC, such as `2027-01-01`, and is shown as that date in every time zone. */
export function formatDay(day: string): string {
  return new Date(day).toLocaleDateString(settings.language.value, { month: 'short', day: 'numeric', timeZone: 'UTC' });
}

export function formatAmount(amount: number): string {
  return Math.round(amount).toLocaleString(settings.language.value);
}
