import { t } from '../../strings/t.ts';

export function delayText(seconds: number): string {
  return seconds % 60 === 0
    ? t('audience.minutes', { count: seconds / 60 })
    : t('audience.seconds', { count: seconds });
}
