import { banEndsAt, type Failure } from '../net/failure.ts';
import { settings } from '../storage/settings.ts';
import { t } from './t.ts';

/** Why a join failed, in the player's language. A ban's end is in their time zone. */
export function failureText(failure: Failure): string {
  const endsAt = banEndsAt.value;
  if (failure !== 'banned' || endsAt === null) return t(`refusal.${failure}`);
  const until = new Date(endsAt).toLocaleString(settings.language.value, { dateStyle: 'medium', timeStyle: 'short' });
  return t('joinError.bannedUntil', { until });
}
