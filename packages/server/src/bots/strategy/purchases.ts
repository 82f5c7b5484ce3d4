import { required, type UnitClass } from '@holdline/shared/content/pack';
import { deployCost, upgradeCost } from '@holdline/shared/rules/cost';
import { rosterOf } from '@holdline/shared/rules/placement';
import { ActionTag } from '@holdline/shared/rules/tags';
import { toTicks } from '@holdline/shared/rules/time';
import type { Turn, Unit } from '../api/turn.ts';
import type { Findings } from '../trials/findings.ts';
import { Defence } from './defence.ts';
import { bestInvestment } from './income.ts';
import { bestOf, type Market, type Mind, type Offer } from './offer.ts';
import { bestPlacement } from './placements.ts';
import { MAX_CONSIDERED, sample, turnNumber } from './sample.ts';
import type { Style } from './style.ts';
import { bestUpgrade } from './upgrades.ts';

const SAVING_TICKS = toTicks(10);

/** Every class on offer that has been tried, and a few of the rest. Runaways are left out, unless there is no other. */
function classesToWeigh(turn: Turn<object>, { earnings, runaways }: Findings, style: Style): UnitClass[] {
  const allowed = rosterOf(turn.pack, turn.level).filter(({ id }) => style.classes?.includes(id) ?? true);
  const safe = allowed.filter(({ id }) => !runaways.has(id));
  const classes = safe.length > 0 ? safe : allowed;
  const untried = classes.filter(({ id }) => !earnings.has(id));
  return [
    ...classes.filter(({ id }) => earnings.has(id)),
    ...sample(untried, MAX_CONSIDERED.untriedClasses, turnNumber(turn)),
  ];
}

/** Comparing offers is most of a turn's work, so it is skipped when the seat can afford nothing. */
function canBuyAnything({ pack, me }: Turn<object>, classes: readonly UnitClass[], own: readonly Unit[]): boolean {
  const { rules } = pack;
  if (classes.some((each) => deployCost(rules, each, 1) <= me.credits)) return true;
  return own.some(({ class: id, level, rarity }) => {
    const unitClass = required(pack.classes, id);
    return level < rules.maxLevel
      ? upgradeCost(rules, unitClass, level, rarity) <= me.credits
      : unitClass.promotions.some((promoted) => required(pack.classes, promoted).cost <= me.credits);
  });
}

function bestForDefence(market: Market): Offer | null {
  const { upgrades } = market.style;
  const upgrade = upgrades === 'never' ? null : bestUpgrade(market);
  return upgrade && upgrades === 'first' ? upgrade : bestOf([bestPlacement(market), upgrade]);
}

/** Buys income that soon pays for itself, or else whatever adds most to the defence for its price; or saves up for it. */
export function buy(turn: Turn<object>, mind: Mind): void {
  const { findings, style, saving } = mind;
  if (saving && turn.tick < saving.untilTick && turn.me.credits < saving.cost) return;
  const own = turn.units.filter((unit) => unit.owner === turn.me.seat);
  const classes = turn.freeSpots.length > 0 ? classesToWeigh(turn, findings, style) : [];
  if (!canBuyAnything(turn, classes, own)) return;
  const market = { ...mind, turn, classes, own, defence: new Defence(turn, findings) };
  const offer = bestInvestment(market) ?? bestForDefence(market);
  const cost = offer?.cost ?? Infinity;
  const isAffordable = cost <= turn.me.credits;
  if (saving) Object.assign(saving, { cost, untilTick: isAffordable ? 0 : turn.tick + SAVING_TICKS });
  if (!offer || !isAffordable) return;
  const isAuto = mind.autoSkills && offer.request.action === ActionTag.Place;
  void turn.request('startAction', isAuto ? { ...offer.request, auto: true } : offer.request);
}
