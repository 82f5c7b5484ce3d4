import type { Mode } from '@holdline/shared/protocol/constants';
import type { LogLine } from '../../sim/scenario/event-log.ts';
import { figure, plural, textTable } from '../text-table.ts';
import type { Summary } from './tally.ts';

const OUTCOMES: Record<string, string> = { won: 'Won', lost: 'Lost', timeout: 'Time ran out' };

export function describeLine({ t, event, source, target, ...fields }: LogLine): string {
  if (event === 'end') {
    const [kills, leaks] = [plural(Number(fields.kills), 'kill'), plural(Number(fields.leaks), 'leak')];
    return `${OUTCOMES[String(fields.outcome)]} at ${t} s: ${kills}, ${leaks}, keep at ${fields.homeHp} HP. Hash ${fields.hash}.`;
  }
  if (event === 'stage')
    return `Stage ${fields.stage}: level ${fields.level}, twist ${fields.twist || 'none'}, keep at ${fields.homeHp} HP`;
  if (event === 'boons') return `  seat ${fields.seat}: ${fields.boons}`;
  const parties = [source, target].filter((party) => party !== undefined).join(' → ');
  const details = Object.entries(fields).map(
    ([name, value]) => `${name} ${typeof value === 'number' ? figure(value, 2) : value}`,
  );
  return `${t.toFixed(2).padStart(8)}  ${event.padEnd(8)} ${[parties, ...details].filter(Boolean).join('  ')}`;
}

/** With no bots nothing is bought, which says nothing about the classes. */
export function describeClasses({ classes, leaksByEnemy, neverBought }: Summary, hasBots: boolean): string {
  const allDamage = Object.values(classes).reduce((sum, { damage }) => sum + damage, 0);
  const rows = Object.entries(classes).map(([id, { placed, damage, healing }]) => [
    id,
    figure(placed, 1),
    figure(damage),
    `${figure((100 * damage) / Math.max(allDamage, 1))}%`,
    figure(healing),
  ]);
  const leaks = Object.entries(leaksByEnemy).map(([id, count]) => `${id} ${figure(count, 2)}`);
  const table = rows.length > 0 && textTable([['class', 'placed', 'damage', 'share', 'healing'], ...rows]);
  const unsold = hasBots && neverBought.length > 0 && `Never bought: ${neverBought.join(', ')}`;
  return [table, unsold, leaks.length > 0 && `Leaked: ${leaks.join(', ')}`].filter(Boolean).join('\n\n');
}

export function describeRuns(summary: Summary, mode: Mode = 'campaign'): string {
  const { runs, wins, winRate, leaks, homeHp, seconds, waves, stagesWon } = summary;
  const progress = {
    endless: `${figure(waves, 1)} waves, `,
    expedition: `${figure(stagesWon, 2)} stages won, `,
    campaign: '',
    practice: '',
  };
  return [
    `Won ${figure(wins)} of ${figure(runs)} (${figure(100 * winRate, 1)}%).`,
    `A mean run: ${progress[mode]}${figure(leaks, 2)} leaks, keep at ${figure(homeHp, 2)} HP, ${figure(seconds)} s.`,
  ].join('\n');
}
