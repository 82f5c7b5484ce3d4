import type { LocalText } from '@holdline/shared/content/text';
import { lookup, type Blueprint, type EnemyClass, type Pack, type UnitClass } from '@holdline/shared/content/pack';
import { statFactor } from '@holdline/shared/rules/cost';
import type { ComponentChildren, JSX } from 'preact';
import { packText, t } from '../../strings/t.ts';
import { Icon, type IconName } from '../kit/icon.tsx';
import { namedFacts, skillFacts, statusFacts } from './facts.ts';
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
export function statsFor(blueprint: UnitClass | EnemyClass, { atk, speed, ...rest }: Stats): Stats {
  if ('speed' in blueprint) return { ...rest, atk, speed };
  return { ...rest, [blueprint.healer ? 'heal' : 'atk']: atk };
}

export function blueprintStats(
  blueprint: UnitClass | EnemyClass,
  hpFactor: number,
  atkFactor = hpFactor,
  defFactor = hpFactor,
): Stats {
  const { hp, atk, def, atkInterval, range } = blueprint;
  const scaled = { hp: hp * hpFactor, atk: atk * atkFactor, def: def * defFactor, atkInterval, range };
  return statsFor(
    blueprint,
    'speed' in blueprint ? { ...scaled, speed: blueprint.speed } : { ...scaled, block: blueprint.block || undefined },
  );
}

export function StatList({ stats, gains }: { stats: Stats; gains?: boolean }): JSX.Element {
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
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface TooltipBodyProps {
  of: { name: LocalText; description: LocalText };
  facts: string[];
  children?: ComponentChildren;
}

/** A tooltip's body: the name, the description and a list of facts. */
export function TooltipBody({ of, facts, children }: TooltipBodyProps): JSX.Element {
  return (
    <>
      <strong>{packText(of.name)}</strong>
      <p class="hint">{packText(of.description)}</p>
      {children}
      <ul class="tip-facts">
        {facts.map((fact) => (
          <li key={fact}>{fact}</li>
        ))}
      </ul>
    </>
  );
}

/** Returns tooltip lines for a class's splash, its starting statuses and its on-hit statuses. */
export function traitFacts(pack: Pack, blueprint: Blueprint): string[] {
  const splash = lookup(pack.projectiles, blueprint.projectile ?? '')?.splash;
  const statuses = [...blueprint.effects, ...blueprint.onHit].flatMap((id) => lookup(pack.statuses, id) ?? []);
  const facts = statuses.map((status) => namedFacts(status.name, statusFacts(status)));
  return splash ? [t('fact.splash', { radius: formatNumber(splash) }), ...facts] : facts;
}

export function ClassTooltip({ pack, of, rarity }: { pack: Pack; of: UnitClass; rarity: number }): JSX.Element {
  const skill = lookup(pack.skills, of.skill ?? '');
  const facts = [t(`fact.${of.type}`), ...traitFacts(pack, of)];
  return (
    <TooltipBody of={of} facts={skill ? [...facts, namedFacts(skill.name, skillFacts(skill))] : facts}>
      <StatList stats={blueprintStats(of, statFactor(pack.rules, 1, rarity))} />
    </TooltipBody>
  );
}
