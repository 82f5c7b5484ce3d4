import { required, type UnitClass } from '@holdline/shared/content/pack';
import { MAX_RARITY } from '@holdline/shared/content/rules';
import type { ActionRequest } from '@holdline/shared/protocol/requests';
import { deployCost, statFactor, upgradeCost } from '@holdline/shared/rules/cost';
import { spotShare } from '@holdline/shared/rules/placement';
import { ActionTag } from '@holdline/shared/rules/tags';
import type { Turn, Unit } from '../api/turn.ts';
import { contributionOf } from './contribution.ts';
import { Defence } from './defence.ts';
import { MAX_CONSIDERED, turnNumber, sample } from './sample.ts';
import type { Style } from './style.ts';

/** Using a seat's last spot adds this many times the unit's cost to its price, so rarer units win as spots run out. */
const LAST_SPOT_PRICE = 3;
/** A unit's extra income over this long is taken off its price. */
const PAYBACK_SECONDS = 45;
/** Each unit of a class that the team has adds this share to the price of the next, because a mix defends better. */
const DUPLICATE_PRICE = 0.12;
const RARITIES = Array.from({ length: MAX_RARITY }, (_, index) => index + 1);

interface Offer {
  request: ActionRequest;
  cost: number;
  /** Defence gained for each credit. */
  value: number;
}

function priceAfterIncome({ pack, level, wave }: Turn<object>, unitClass: UnitClass, cost: number): number {
  const skill = unitClass.skill ? required(pack.skills, unitClass.skill) : null;
  if (!skill?.passive || wave * 2 > level.waves.length) return cost;
  return Math.max(cost - skill.costRegen * PAYBACK_SECONDS, cost / 2);
}

function bestPlacement(turn: Turn<object>, defence: Defence, style: Style, owned: number): Offer | null {
  const { pack } = turn;
  const crowding = (owned / spotShare(turn.level, turn.players.length)) ** 2;
  let best: Offer | null = null;
  const classes = Object.values(pack.classes).filter(({ id }) => style.classes?.includes(id) ?? true);
  for (const unitClass of sample(classes, MAX_CONSIDERED.classes, turnNumber(turn))) {
    const plain = contributionOf(pack, unitClass, statFactor(pack.rules, 1, 1), defence.threat);
    let site = null;
    const spots = turn.freeSpots.filter(({ kind }) => kind === unitClass.type);
    for (const spot of sample(spots, MAX_CONSIDERED.spots, turnNumber(turn))) {
      const usage = defence.usage(unitClass, spot);
      const gain = defence.gain(usage, plain, unitClass.block);
      if (gain > (site?.gain ?? 0)) site = { spot: spot.id, usage, gain };
    }
    if (!site) continue;
    const duplicates = turn.units.filter((unit) => unit.class === unitClass.id).length * DUPLICATE_PRICE;
    for (const rarity of style.rarity ? [style.rarity] : RARITIES) {
      const contribution = contributionOf(pack, unitClass, statFactor(pack.rules, 1, rarity), defence.threat);
      const cost = deployCost(pack.rules, unitClass, rarity);
      const price =
        priceAfterIncome(turn, unitClass, cost) * (1 + duplicates) + unitClass.cost * LAST_SPOT_PRICE * crowding;
      const value = defence.gain(site.usage, contribution, unitClass.block) / Math.max(price, 1);
      if (value > (best?.value ?? 0))
        best = { cost, value, request: { action: ActionTag.Place, class: unitClass.id, spot: site.spot, rarity } };
    }
  }
  return best;
}

function bestUpgrade({ pack }: Turn<object>, defence: Defence, own: readonly Unit[]): Offer | null {
  let best: Offer | null = null;
  for (const { id, class: classId, level, rarity, spot, x, y, health, healthMax } of own) {
    if (level >= pack.rules.maxLevel) continue;
    const unitClass = required(pack.classes, classId);
    const now = contributionOf(pack, unitClass, statFactor(pack.rules, level, rarity), defence.threat);
    const next = contributionOf(pack, unitClass, statFactor(pack.rules, level + 1, rarity), defence.threat);
    // An upgrade also heals, which saves a unit that is about to fall.
    const atRisk = (1 - health / healthMax) ** 2;
    const added = {
      firepower: next.firepower - now.firepower * (1 - atRisk),
      endurance: next.endurance - now.endurance * (1 - atRisk),
      healing: next.healing - now.healing * (1 - atRisk),
    };
    const cost = upgradeCost(pack.rules, unitClass, level, rarity);
    const value = defence.gain(defence.usage(unitClass, { id: spot, x, y }), added, 0) / Math.max(cost, 1);
    if (value > (best?.value ?? 0)) best = { cost, value, request: { action: ActionTag.Upgrade, unit: id } };
  }
  return best;
}

/** Comparing offers is most of a turn's work, so it is skipped when the seat can afford nothing. */
function canBuyAnything({ pack, me, freeSpots }: Turn<object>, own: Unit[]): boolean {
  const { rules, classes } = pack;
  if (freeSpots.length > 0 && Object.values(classes).some((each) => deployCost(rules, each, 1) <= me.credits))
    return true;
  return own.some(
    ({ class: id, level, rarity }) =>
      level < rules.maxLevel && upgradeCost(rules, required(classes, id), level, rarity) <= me.credits,
  );
}

/** Buys whatever adds most to the defence for its price, or saves up for it. */
export function buy(turn: Turn<object>, style: Style): void {
  const own = turn.units.filter((unit) => unit.owner === turn.me.seat);
  if (!canBuyAnything(turn, own)) return;
  const defence = new Defence(turn);
  const considered = sample(own, MAX_CONSIDERED.units, turnNumber(turn));
  const upgrade = style.upgrades === 'never' ? null : bestUpgrade(turn, defence, considered);
  const placement = upgrade && style.upgrades === 'first' ? null : bestPlacement(turn, defence, style, own.length);
  const offer = (placement?.value ?? 0) >= (upgrade?.value ?? 0) ? placement : upgrade;
  if (offer && offer.cost <= turn.me.credits) void turn.request('startAction', offer.request);
}
