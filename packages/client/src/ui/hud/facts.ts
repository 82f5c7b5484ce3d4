import type { Ability, Multipliers, Skill, Status } from '@holdline/shared/content/abilities';
import { lookup, type Pack } from '@holdline/shared/content/pack';
import { packText, t } from '../../strings/t.ts';
import { formatNumber, signedPercent } from './numbers.ts';

function multiplierFacts(multipliers: Multipliers): string[] {
  return (Object.entries(multipliers) as [keyof Multipliers, number][]).map(([stat, factor]) =>
    // A shorter attack interval is shown as a higher attack speed, which is easier to read.
    stat === 'atkInterval'
      ? t('fact.attackSpeed', { change: signedPercent(1 / factor) })
      : `${t(`stat.${stat}`)} ${signedPercent(factor)}`,
  );
}

function present(facts: (string | false | undefined)[]): string[] {
  return facts.filter((fact) => typeof fact === 'string');
}

/** Returns a status's tooltip lines, computed from the pack's values. */
export function statusFacts(status: Status): string[] {
  const seconds = formatNumber(status.period);
  return present([
    ...multiplierFacts(status.multipliers),
    status.damage > 0 && t('fact.periodicDamage', { amount: formatNumber(status.damage), seconds }),
    status.heal > 0 && t('fact.periodicHeal', { amount: formatNumber(status.heal), seconds }),
    status.reflect > 0 && t('fact.reflect', { percent: Math.round(status.reflect * 100) }),
    status.costRegen > 0 && t('fact.income', { amount: formatNumber(status.costRegen) }),
    status.duration > 0 && t('fact.duration', { seconds: formatNumber(status.duration) }),
  ]);
}

export function skillFacts(skill: Skill): string[] {
  const timing = skill.passive ? t('fact.passive') : t('fact.cooldown', { seconds: formatNumber(skill.cooldown) });
  return [...statusFacts(skill), timing];
}

export function namedFacts(name: Status['name'], facts: string[]): string {
  return t('fact.named', { name: packText(name), facts: facts.join(t('fact.separator')) });
}

export function abilityFacts(pack: Pack, ability: Ability): string[] {
  const effect = lookup(pack.statuses, ability.effect ?? '');
  const flight = lookup(pack.projectiles, ability.projectile ?? '')?.flight;
  const full = {
    amount: formatNumber(ability.damage * ability.chargeFactor),
    seconds: formatNumber(ability.chargeTime),
  };
  return present([
    ability.damage > 0 && t('fact.damage', { amount: formatNumber(ability.damage) }),
    ability.held && ability.damage > 0 && ability.chargeFactor !== 1 && t('fact.charged', full),
    ability.heal > 0 && t('fact.heal', { amount: formatNumber(ability.heal) }),
    flight && ability.aim === 'unit' && t('fact.shot', { factor: formatNumber(ability.atkFactor) }),
    flight?.kind === 'straight' && flight.pierce > 0 && t('fact.pierce', { count: flight.pierce + 1 }),
    ability.radius > 0 && t('fact.radius', { radius: formatNumber(ability.radius) }),
    effect && namedFacts(effect.name, statusFacts(effect)),
    ability.cooldown > 0 && t('fact.cooldown', { seconds: formatNumber(ability.cooldown) }),
  ]);
}
