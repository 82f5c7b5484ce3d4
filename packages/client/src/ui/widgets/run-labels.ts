import type { RunScore } from '../../storage/progress.ts';
import { formatDay } from '../../strings/format.ts';
import { t } from '../../strings/t.ts';

/** "Expedition", or "Daily run, 1 Jan". */
export function runTitle({ daily }: { daily: string }): string {
  return daily ? t('run.dailyOn', { date: formatDay(daily) }) : t('mode.expedition');
}

export function describeRunScore({ cleared, stageCount, homeHp }: RunScore): string {
  return cleared < stageCount ? t('run.cleared', { cleared, count: stageCount }) : t('run.complete', { hp: homeHp });
}
