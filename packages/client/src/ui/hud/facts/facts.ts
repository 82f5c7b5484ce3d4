import type { Ability, Skill, Status } from '@holdline/shared/content/abilities';
import type { Boon } from '@holdline/shared/content/boon';
import { lookup, type Pack } from '@holdline/shared/content/pack';
import { statFactor } from '@holdline/shared/rules/cost';
import { packText, t } from '../../../strings/t.ts';
import { actionFacts, powerFacts } from './actions.ts';
import { boonFacts, carrierOf } from './boons.ts';
import { figureFacts, promotionFact, summonFacts } from './figures.ts';
import { skillFacts, statusFacts } from './statuses.ts';
import {
  evenScale,
  isEnemyClass,
  isHeroClass,
  type Context,
  type Figure,
  type Mention,
  type Subject,
} from './subject.ts';
import { nameOf } from './words.ts';

/** One line of a description, as plain text. */
export interface Fact {
  /** The status, action, skill or summon that the line explains. */
  name?: string;
  text: string;
}

export const MAX_MENTIONS = 20;

function named(entry: Mention['of'], facts: string[]): Fact {
  return { name: nameOf(entry), text: facts.join(t('fact.separator')) || packText(entry.description) };
}

function explain(context: Context, { kind, of }: Mention): Fact {
  if (kind === 'status') return named(of, statusFacts(context, of));
  return named(of, kind === 'action' ? actionFacts(context, of) : summonFacts(context, of));
}

/** Writes the lines about `root`, then one for each thing that any line names. Each comes once, so loops end. */
function describe(pack: Pack, subject: Subject, root: object, write: (context: Context) => (string | Fact)[]): Fact[] {
  const seen = new Set([root]);
  const mentions: Mention[] = [];
  function mention(next: Mention): void {
    if (!seen.has(next.of)) mentions.push(next);
    seen.add(next.of);
  }
  const facts = write({ pack, subject, mention }).map((fact) => (typeof fact === 'string' ? { text: fact } : fact));
  // The list grows as it is read.
  for (const [index, next] of mentions.entries()) {
    if (index === MAX_MENTIONS) return [...facts, { text: t('fact.more') }];
    facts.push(explain({ pack, subject: next.subject, mention }, next));
  }
  return facts;
}

export function describeStatus(pack: Pack, status: Status, carrier: Subject, stacks = 1): Fact[] {
  return describe(pack, carrier, status, (context) => statusFacts(context, status, stacks));
}

export function describeSkill(pack: Pack, skill: Skill, owner: Subject): Fact[] {
  return describe(pack, owner, skill, (context) => skillFacts(context, skill));
}

export function describePower(pack: Pack, power: Ability, caster: Subject): Fact[] {
  return describe(pack, caster, power, (context) => powerFacts(context, power));
}

/** A class, a hero or an enemy. A hero or a summoned unit can't be promoted, so its promotions are left out. */
export function describeFigure(pack: Pack, figure: Figure, subject: Subject, isPlaced = true): Fact[] {
  return describe(pack, subject, figure, (context) => {
    const facts: (string | Fact)[] = figureFacts(context, figure);
    if (isEnemyClass(figure)) return facts;
    const promotions = isPlaced && !isHeroClass(figure) ? promotionFact(pack, figure) : null;
    const skill = lookup(pack.skills, figure.skill ?? '');
    if (promotions) facts.push(promotions);
    return skill ? [...facts, named(skill, skillFacts(context, skill))] : facts;
  });
}

/** What a power does. `body` is the unit or hero that would cast it, if that is known. */
export function castFacts(pack: Pack, power: Ability, body: Subject = { side: 'player' }): Fact[] {
  // A commander has no attack of its own.
  const commander: Subject = {
    side: 'player',
    atk: 0,
    damageType: 'physical',
    scale: evenScale(statFactor(pack.rules, 1, 1)),
  };
  return describePower(pack, power, power.usesHero || power.aim === 'unit' ? body : commander);
}

export function describeBoon(pack: Pack, boon: Boon): Fact[] {
  return describe(pack, carrierOf(boon), boon, (context) => boonFacts(context, boon));
}
