import type { UnitClass } from '@holdline/shared/content/pack';
import { MAX_RARITY } from '@holdline/shared/content/rules';
import { deployCost } from '@holdline/shared/rules/cost';
import { spotShare } from '@holdline/shared/rules/placement';
import { ActionTag } from '@holdline/shared/rules/tags';
import type { Station } from './defence.ts';
import { priceAfterIncome } from './income.ts';
import { bestOf, type Market, type Offer } from './offer.ts';
import { MAX_CONSIDERED, sample, turnNumber } from './sample.ts';
import { prospectsOf } from './upgrades.ts';

/** Using a seat's last spot adds this many times the unit's cost to its price, so rarer units win as spots run out. */
const LAST_SPOT_PRICE = 3;
/** Each unit of a class that the team has adds this share to the price of the next, because a mix defends better. */
const DUPLICATE_PRICE = 0.12;
const RARITIES = Array.from({ length: MAX_RARITY }, (_, index) => index + 1);

/** Where a class would do most as it is, or failing that, once promoted. */
function bestStation(market: Market, unitClass: UnitClass): Station | null {
  const { turn, defence, classes, taste } = market;
  const free = turn.freeSpots.filter(({ kind }) => kind === unitClass.type);
  const most = Math.min(Math.ceil(MAX_CONSIDERED.placements / classes.length), MAX_CONSIDERED.spots);
  const plain = defence.contribution(unitClass, 1, 1);
  const [prospect] = prospectsOf(market, unitClass, 1, 1);
  for (const contribution of prospect ? [plain, prospect.contribution] : [plain]) {
    let best = null;
    for (const spot of sample(free, most, turnNumber(turn))) {
      const gain = defence.gain(defence.supply(defence.station(spot, contribution))) * taste(`spot ${spot.id}`);
      if (gain > (best?.gain ?? 0)) best = { spot, gain };
    }
    if (best) return defence.station(best.spot, plain);
  }
  return null;
}

function bestOfClass(market: Market, unitClass: UnitClass): Offer | null {
  const { turn, defence, style, own, taste } = market;
  const station = bestStation(market, unitClass);
  if (!station) return null;
  const { site } = station;
  const crowding = (own.length / spotShare(turn.level, turn.players.length)) ** 2;
  const duplicates = turn.units.filter((unit) => unit.class === unitClass.id).length * DUPLICATE_PRICE;
  return bestOf(
    (style.rarity ? [style.rarity] : RARITIES).map((rarity) => {
      const cost = deployCost(turn.pack.rules, unitClass, rarity);
      const price =
        priceAfterIncome(market, unitClass, cost) * (1 + duplicates) + unitClass.cost * LAST_SPOT_PRICE * crowding;
      const contribution = defence.contribution(unitClass, 1, rarity);
      let value = defence.gain(defence.supply({ ...station, contribution })) / Math.max(price, 1);
      for (const prospect of prospectsOf(market, unitClass, 1, rarity)) {
        const gain = defence.gain(defence.supply(defence.station(site, prospect.contribution)));
        value = Math.max(value, gain / Math.max(price + prospect.price, 1));
      }
      value *= taste(unitClass.id);
      return { cost, value, request: { action: ActionTag.Place, class: unitClass.id, spot: site.id, rarity } };
    }),
  );
}

export function bestPlacement(market: Market): Offer | null {
  return bestOf(market.classes.map((unitClass) => bestOfClass(market, unitClass)));
}
