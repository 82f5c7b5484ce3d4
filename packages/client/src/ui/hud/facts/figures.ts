import { lookup, type Pack, type UnitClass } from '@holdline/shared/content/pack';
import { StateTag } from '@holdline/shared/rules/tags';
import { isUnarmed, promotionsOf } from '../../../prediction/unit-options.ts';
import { t } from '../../../strings/t.ts';
import { formatNumber } from '../numbers.ts';
import { mentionActions } from './actions.ts';
import { mentionStatus } from './steps.ts';
import { isEnemyClass, isHeroClass, type Context, type Figure } from './subject.ts';
import { recipientOf } from './targets.ts';
import { listOf, nameOf, percent, present, seconds, tagRules } from './words.ts';

/** In a pack with no flyers, a line about them on every card would be noise. */
function hasFlyers({ enemies, statuses }: Pack): boolean {
  return (
    Object.values(enemies).some(({ tags }) => tags.includes(StateTag.Flying)) ||
    Object.values(statuses).some(({ grants }) => grants.includes(StateTag.Flying))
  );
}

function attackFacts(context: Context, figure: Figure): string[] {
  const { pack, subject } = context;
  const { damageType, priority } = figure;
  // Its actions may still deal damage of its type, but they name the type themselves.
  if (isUnarmed(pack, figure)) return [];
  const splash = lookup(pack.projectiles, figure.projectile ?? '')?.splash ?? 0;
  const statuses = listOf(figure.onHit, (id) => mentionStatus(context, id, recipientOf(subject, 'other')));
  return present([
    damageType !== 'physical' && t(`fact.attack.${damageType}`),
    subject.side === 'player' && hasFlyers(pack) && t(figure.hitsAir ? 'fact.hitsAir' : 'fact.groundOnly'),
    splash > 0 && t('fact.splash', { radius: formatNumber(splash) }),
    priority !== 'nearest' && t('fact.priority', { by: t(`by.${priority}`) }),
    statuses && t('fact.onHit', { statuses }),
  ]);
}

/** What sets a class, a hero or an enemy apart, beyond its stats. Its statuses and actions follow as mentions. */
export function figureFacts(context: Context, figure: Figure): string[] {
  const isEnemy = isEnemyClass(figure);
  const facts = present([
    ...tagRules(figure.tags),
    ...(!isEnemy && figure.healer ? [] : attackFacts(context, figure)),
    figure.res > 0 && t('fact.resists', { percent: percent(figure.res) }),
    figure.lifetime > 0 && t('fact.lifetime', { seconds: seconds(figure.lifetime) }),
    isHeroClass(figure) && figure.restHeal > 0 && t('fact.restHeal', { percent: percent(figure.restHeal) }),
    isHeroClass(figure) && t('fact.reviveTime', { seconds: seconds(figure.reviveTime) }),
    isEnemy && figure.bounty > 0 && t('fact.bounty', { count: figure.bounty }),
    isEnemy && figure.lives !== 1 && t('fact.lives', { count: figure.lives }),
  ]);
  for (const id of figure.effects) mentionStatus(context, id, context.subject);
  mentionActions(context, figure.actions);
  return facts;
}

export function summonFacts(context: Context, figure: Figure): string[] {
  const { scale } = context.subject;
  return present([
    scale && `${t('stat.hp')} ${formatNumber(figure.hp * scale.hp)}`,
    scale && figure.atk > 0 && `${t('stat.atk')} ${formatNumber(figure.atk * scale.atk)}`,
    ...figureFacts(context, figure),
    listOf(figure.effects, (id) => mentionStatus(context, id, context.subject)),
    figure.actions.length > 0 && t('fact.has', { actions: mentionActions(context, figure.actions) }),
  ]);
}

export function promotionFact(pack: Pack, unitClass: UnitClass): string | null {
  const classes = listOf(promotionsOf(pack, unitClass), (to) =>
    t('fact.promotion', { name: nameOf(to), cost: to.cost }),
  );
  return classes ? t('fact.promotions', { level: pack.rules.maxLevel, classes }) : null;
}
