import type { JSX } from 'preact';
import { t } from '../../strings/t.ts';
import { Icon, type IconName } from '../kit/icon.tsx';
import { isEnemyClass, isHeroClass, type Figure } from './facts/subject.ts';
import { formatNumber } from './numbers.ts';

const ICONS = {
  hp: 'heart',
  atk: 'sword',
  heal: 'plus',
  def: 'shield',
  atkInterval: 'clock',
  range: 'target',
  block: 'users',
  speed: 'fast',
} satisfies Record<string, IconName>;

export type Stats = Partial<Record<keyof typeof ICONS, number>>;

/** Keeps the stats that apply to a class. A healer's attack is shown as healing. */
export function statsFor(blueprint: Figure, { atk, speed, ...rest }: Stats): Stats {
  if (isEnemyClass(blueprint)) return { ...rest, atk, speed };
  return { ...rest, [blueprint.healer ? 'heal' : 'atk']: atk, ...(isHeroClass(blueprint) && { speed }) };
}

export function blueprintStats(blueprint: Figure, hpFactor: number, atkFactor = hpFactor, defFactor = hpFactor): Stats {
  const { hp, atk, def, atkInterval, range } = blueprint;
  const scaled = { hp: hp * hpFactor, atk: atk * atkFactor, def: def * defFactor, atkInterval, range };
  return statsFor(blueprint, {
    ...scaled,
    speed: 'speed' in blueprint ? blueprint.speed : undefined,
    block: ('block' in blueprint && blueprint.block) || undefined,
  });
}

function Change({ name, from, to = 0 }: { name: keyof Stats; from?: number; to?: number }): JSX.Element | null {
  if (from === undefined || formatNumber(from) === formatNumber(to)) return null;
  const isBetter = name === 'atkInterval' ? to < from : to > from;
  return (
    <small class={isBetter ? 'better' : 'worse'}>
      {to > from ? '+' : '−'}
      {formatNumber(Math.abs(Number(formatNumber(to)) - Number(formatNumber(from))))}
    </small>
  );
}

/** With `before`, each stat also shows how it differs from that. */
export function StatList({ stats, gains, before }: { stats: Stats; gains?: boolean; before?: Stats }): JSX.Element {
  const names = (Object.keys(ICONS) as (keyof Stats)[]).filter((name) => stats[name] !== undefined);
  return (
    <dl class="stats">
      {names.map((name) => (
        <div key={name} class={`stat-${name}`}>
          <dt>
            <Icon name={ICONS[name]} />
            <span>{t(`stat.${name}`)}</span>
          </dt>
          <dd>
            {gains && '+'}
            {name === 'atkInterval'
              ? t('hud.seconds', { seconds: formatNumber(stats[name] ?? 0) })
              : formatNumber(stats[name] ?? 0)}
            <Change name={name} from={before?.[name]} to={stats[name]} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
