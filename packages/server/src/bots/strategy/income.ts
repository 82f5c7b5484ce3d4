import { required, type UnitClass } from '@holdline/shared/content/pack';
import { deployCost, unitWorth } from '@holdline/shared/rules/cost';
import { spotShare } from '@holdline/shared/rules/placement';
import { ActionTag } from '@holdline/shared/rules/tags';
import { toSeconds } from '@holdline/shared/rules/time';
import { matchupOf, type Earnings } from '../trials/findings.ts';
import { bestOf, type Market, type Offer } from './offer.ts';
import { MAX_CONSIDERED, sample } from './sample.ts';

/** A fighter's extra income over this long is taken off its price. */
const DISCOUNT_SECONDS = 45;
/** A unit in the field fights for about this share of the time, compared with its trial. */
const FIGHTING_SHARE = 0.3;
/** An investment must pay for itself this many times over before the level ends. */
const LEAST_RETURN = 3;
/** How long an investment may take to pay for itself: while the defence can't wait, and at most. */
const PAYBACK_SECONDS = { pressed: 10, most: 120 };
/** The defence can wait once it has this many fighters for each earner. */
const FIGHTERS_PER_EARNER = 2;
/** Earners get no more than this share of a seat's spots. */
const MOST_SPOTS_SHARE = 1 / 3;
/** A seat that could pay for all its spots and upgrades within this long has no use for more income. */
const RICH_WITHIN_SECONDS = 30;
/** About how long the last wave takes. */
const LAST_WAVE_SECONDS = 30;
/** An earner is kept this far from the roads, if it can be. */
const SAFE_DISTANCE_PX = 150;

function earningsOf({ findings }: Market, { id }: UnitClass): Earnings {
  return findings.earnings.get(id) ?? { lump: 0, income: 0 };
}

/** What a fighter costs, once a little of what it earns is allowed for. */
export function priceAfterIncome(market: Market, unitClass: UnitClass, cost: number): number {
  const { level, wave } = market.turn;
  const { lump, income } = earningsOf(market, unitClass);
  let rate = income;
  for (const { share, report } of market.defence.threat.groups)
    rate += share * matchupOf(report, unitClass.id).income * FIGHTING_SHARE;
  return Math.max(cost - lump - (wave * 2 > level.waves.length ? 0 : rate * DISCOUNT_SECONDS), cost / 2);
}

/** The time until the first wave, and until the level ends. */
function secondsLeft({ turn: { level, wave, tick } }: Market): { calm: number; level: number } {
  const calm = wave === 0 ? Math.max(level.prepTime - toSeconds(tick), 0) : 0;
  const waits = level.waves.slice(wave, -1).reduce((sum, { nextWaveInterval }) => sum + nextWaveInterval, 0);
  return { calm, level: calm + waits + LAST_WAVE_SECONDS };
}

/** About what the seat could still spend on fighters. */
function creditsWanted({ turn, classes, own }: Market, spots: number): number {
  const { rules, classes: all } = turn.pack;
  const worth = (unitClass: UnitClass, level = rules.maxLevel): number => unitWorth(rules, unitClass, level, 1);
  const dearest = classes.reduce((a, b) => (b.cost > a.cost ? b : a));
  const spent = own.reduce((sum, unit) => sum + worth(required(all, unit.class), unit.level), 0);
  return spots * worth(dearest) - spent;
}

/** An earner that is worth buying, or saving for, before any fighter. */
export function bestInvestment(market: Market): Offer | null {
  const { turn, defence, classes, own, style } = market;
  const { pack, me } = turn;
  const rarity = style.rarity ?? 1;
  const left = secondsLeft(market);
  const longest = Math.min(left.level / LEAST_RETURN, PAYBACK_SECONDS.most);
  const paybackOf = (unitClass: UnitClass): number => {
    const { lump, income } = earningsOf(market, unitClass);
    const outlay = deployCost(pack.rules, unitClass, rarity) - lump;
    const seconds = outlay < 0 ? 0 : income > 0 ? outlay / income : Infinity;
    return unitClass.lifetime > 0 && seconds * LEAST_RETURN > unitClass.lifetime ? Infinity : seconds;
  };
  const candidates = classes.filter((unitClass) => paybackOf(unitClass) <= longest);
  if (candidates.length === 0) return null;

  const spots = spotShare(turn.level, turn.players.length);
  const ownClasses = own.map((unit) => required(pack.classes, unit.class));
  const earners = ownClasses.filter((unitClass) => paybackOf(unitClass) <= longest).length;
  // `me.income` lacks what is paid in steps.
  const income = Math.max(
    me.income,
    ownClasses.reduce((sum, unitClass) => sum + earningsOf(market, unitClass).income, pack.rules.income),
  );
  if (earners >= Math.min(Math.ceil(spots * MOST_SPOTS_SHARE), spots - 1)) return null;
  if (me.credits + income * RICH_WITHIN_SECONDS >= creditsWanted(market, spots - earners)) return null;

  const canWait = own.length - earners >= FIGHTERS_PER_EARNER * (earners + 1);
  const patience = canWait ? longest : Math.min(PAYBACK_SECONDS.pressed + left.calm, longest);
  return bestOf(
    candidates.map((unitClass) => {
      const cost = deployCost(pack.rules, unitClass, rarity);
      const seconds = paybackOf(unitClass) + (cost > me.credits ? (cost - me.credits) / income : 0);
      const free = turn.freeSpots.filter(({ kind }) => kind === unitClass.type);
      const [spot] = sample(free, MAX_CONSIDERED.spots).toSorted(
        (a, b) => defence.exposure(a, SAFE_DISTANCE_PX) - defence.exposure(b, SAFE_DISTANCE_PX),
      );
      if (!spot || seconds > patience) return null;
      // Spots are scarce too, so this goes by what it brings in over the rest of the level.
      const earned = earningsOf(market, unitClass);
      const value = earned.lump + earned.income * (left.level - seconds);
      return { cost, value, request: { action: ActionTag.Place, class: unitClass.id, spot: spot.id, rarity } };
    }),
  );
}
