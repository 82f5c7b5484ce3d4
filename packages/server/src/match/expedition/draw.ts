import type { Boon } from '@holdline/shared/content/boon';
import type { Level } from '@holdline/shared/content/level';
import { levelOf, type Blueprint, type Pack } from '@holdline/shared/content/pack';
import { MAX_PLAYERS } from '@holdline/shared/content/rules';
import { OFFER_SIZE, STAGE_COUNT } from '@holdline/shared/rules/expedition';
import { rosterOf } from '@holdline/shared/rules/placement';
import { withPromotions } from '@holdline/shared/rules/promotion';
import { matchesTags } from '@holdline/shared/rules/tags';
import { enemiesOf, hasBoss } from '@holdline/shared/rules/waves';
import { pickRandom, randomIndex, seedRandom, shuffled, type Chance } from '../../sim/random.ts';
import { stageOf, type PlannedStage, type Run } from './run.ts';

// All that an expedition draws from its seed.

/** `draw` tells apart the draws of one run. */
function chanceFor(seed: number, draw: number): Chance {
  return { data: { random: seedRandom((Math.imul(seed, 1_000_003) + draw) | 0) } };
}

/** A level with a boss, and with enough levels before it for the other stages, as far as the pack has one. */
function drawLastLevel(pack: Pack, chance: Chance): number {
  const bosses = pack.levels.flatMap((level, index) => (hasBoss(pack, level) ? index + 1 : []));
  const late = bosses.filter((level) => level >= STAGE_COUNT);
  return late.length > 0 ? pickRandom(chance, late) : (bosses.at(-1) ?? pack.levels.length);
}

/** A pack's levels rise in difficulty, so each stage draws from the next band of those before the last. */
function drawLevels(pack: Pack, chance: Chance): number[] {
  const last = drawLastLevel(pack, chance);
  const bandStart = (stage: number): number => Math.floor((stage * (last - 1)) / (STAGE_COUNT - 1));
  const earlier = Array.from(
    { length: STAGE_COUNT - 1 },
    (_, stage) => 1 + bandStart(stage) + randomIndex(chance, bandStart(stage + 1) - bandStart(stage)),
  );
  return [...earlier, last];
}

/** The heroes, the summons, and the level's classes with their promotions. */
function defendersOf(pack: Pack, level: Level): Blueprint[] {
  const classes = Object.values(pack.classes);
  const promotions = new Set(classes.flatMap((unitClass) => unitClass.promotions));
  const summons = classes.filter(({ id, buyable }) => !buyable && !promotions.has(id));
  return [...Object.values(pack.heroes), ...summons, ...withPromotions(pack, rosterOf(pack, level))];
}

/** Leaves out those that nobody on this level could carry. */
function usefulOn(pack: Pack, levelNumber: number, twists: boolean): Boon[] {
  const level = levelOf(pack, levelNumber);
  const [foes, friends] = [enemiesOf(pack, level), defendersOf(pack, level)];
  return Object.values(pack.boons).filter(
    ({ twist, carriers }) =>
      twist === twists &&
      (!carriers || (carriers.who === 'foes' ? foes : friends).some(({ tags }) => matchesTags(carriers, tags))),
  );
}

/** No twist comes twice while the pack has another. */
export function drawPlan(pack: Pack, seed: number): PlannedStage[] {
  const chance = chanceFor(seed, 0);
  const used = new Set<Boon>();
  return drawLevels(pack, chance).map((level) => {
    const twists = shuffled(chance, usefulOn(pack, level, true));
    const twist = twists.find((each) => !used.has(each)) ?? twists[0];
    if (twist) used.add(twist);
    return { level, twist: twist?.id ?? '' };
  });
}

/** It works for the whole party, so a second copy would add nothing. */
function isShared({ carriers }: Boon): boolean {
  return carriers !== null && carriers.who !== 'own_units';
}

/** An offer for each seat index. */
export function drawOffers(pack: Pack, run: Run): string[][] {
  const chance = chanceFor(run.seed, 1 + run.played.length);
  const boons = usefulOn(pack, stageOf(run).level, false);
  const dealt = new Set(run.boons.flat());
  return Array.from({ length: MAX_PLAYERS }, (_, seat) => {
    const unheld = shuffled(chance, boons).filter(({ id }) => !run.boons[seat]?.includes(id));
    const isSpare = (boon: Boon): boolean => isShared(boon) && dealt.has(boon.id);
    const offer = [...unheld.filter((boon) => !isSpare(boon)), ...unheld.filter(isSpare)].slice(0, OFFER_SIZE);
    for (const { id } of offer) dealt.add(id);
    return offer.map(({ id }) => id);
  });
}
