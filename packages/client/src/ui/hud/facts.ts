import type { Ability, Multipliers, Skill, Status } from '@holdline/shared/content/abilities';
import { lookup, type Pack } from '@holdline/shared/content/pack';
import { packText, t } from '../../strings/t.ts';
import { figure, signedPercent } from './figures.ts';

function multiplierFacts(multipliers: Multipliers): string[] {
  return (Object.entries(multipliers) as [keyof Multipliers, number][]).map(([stat, factor]) =>
    // A shorter interval is a better one, which reads more easily as a speed.
    stat === 'atkInterval'
      ? t('fact.attackSpeed', { change: signedPercent(1 / factor) })
      : `${t(`stat.${stat}`)} ${signedPercent(factor)}`,
  );
}

function present(facts: (string | false | undefined)[]): string[] {
  return facts.filter((fact) => typeof fact === 'string');
}

/** A status in numbers, taken from the pack so that they are always the real ones. */
export function statusFacts(status: Status): string[] {
  const seconds = figure(status.period);
  return present([
    ...multiplierFacts(status.multipliers),
    status.damage > 0 && t('fact.periodicDamage', { amount: figure(status.damage), seconds }),
    status.heal > 0 && t('fact.periodicHeal', { amount: figure(status.heal), seconds }),
    status.reflect > 0 && t('fact.reflect', { percent: Math.round(status.reflect * 100) }),
    status.costRegen > 0 && t('fact.income', { amount: figure(status.costRegen) }),
    status.duration > 0 && t('fact.duration', { seconds: figure(status.duration) }),
  ]);
}

export function skillFacts(skill: Skill): string[] {
  const timing = skill.passive ? t('fact.passive') : t('fact.cooldown', { seconds: figure(skill.cooldown) });
  return [...statusFacts(skill), timing];
}

export function namedFacts(name: Status['name'], facts: string[]): string {
  return t('fact.named', { name: packText(name), facts: facts.join(t('fact.separator')) });
}

export function abilityFacts(pack: Pack, ability: Ability): string[] {
  const effect = lookup(pack.statuses, ability.effect ?? '');
  const flight = lookup(pack.projectiles, ability.projectile ?? '')?.flight;
  const full = { amount: figure(ability.damage * ability.chargeFactor), seconds: figure(ability.chargeTime) };
  return present([
    ability.damage > 0 && t('fact.damage', { amount: figure(ability.damage) }),
    ability.held && ability.damage > 0 && t('fact.charged', full),
    ability.heal > 0 && t('fact.heal', { amount: figure(ability.heal) }),
    flight && t('fact.shot', { factor: figure(ability.atkFactor) }),
    flight?.kind === 'straight' && flight.pierce > 0 && t('fact.pierce', { count: flight.pierce + 1 }),
    ability.radius > 0 && t('fact.radius', { radius: figure(ability.radius) }),
    effect && namedFacts(effect.name, statusFacts(effect)),
    ability.cooldown > 0 && t('fact.cooldown', { seconds: figure(ability.cooldown) }),
  ]);
}
