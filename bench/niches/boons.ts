import type { Boon } from '@holdline/shared/content/boon';
import type { Level } from '@holdline/shared/content/level';
import { levelOf, required, type Pack } from '@holdline/shared/content/pack';
import { MAX_RAGE } from '@holdline/shared/content/rules';
import { sum } from '@holdline/shared/rules/numbers';
import { commanderAt } from '../../packages/server/src/sim/party.ts';
import { BUILDS, CROWDED_BUILD, MIXED_BUILDS, RAGE_BUILD, type Build } from './builds.ts';
import { arenaFor, skirmish, type Arena, type Outcome, type Terms } from './skirmish.ts';

// What boons and twists are worth.

/** The wave is sized for one more defender than there is, or strong boons would all stop the whole of it. */
function arenaOf(pack: Pack, { wave, tier, line }: Build, extraHp?: number): Arena {
  return arenaFor(pack, wave, tier, line.length + 1, extraHp);
}

/** All that a lone player gets until `waveCount` waves are over, if nothing gets through. */
function creditsOn({ rules, enemies }: Pack, level: Level, waveCount: number, boon: Partial<Boon> = {}): number {
  const { credits = 0, income = 1, bounty = 1, waveInterval = 1 } = boon;
  const waves = level.waves.slice(0, waveCount);
  const seconds = level.prepTime + waveInterval * sum(waves.map(({ nextWaveInterval }) => nextWaveInterval));
  const kills = waves.flatMap(({ enemyTypes }) => Object.entries(enemyTypes));
  const bounties = sum(kills.map(([id, count]) => count * required(enemies, id).bounty));
  const given = level.startingCredits + credits + sum(waves.map(({ reward }) => reward));
  return given + income * rules.income * seconds + bounty * bounties;
}

/** Something that a player may need. `gainOf` is in percent of what they would have, or meet, without a boon. */
export interface Need {
  name: string;
  gainOf: (boon: Boon) => number;
}

/** `read` gives a figure of an outcome of which more is better, and `whole` is what a gain is a share of. */
function needIn(arena: Arena, { name, line }: Build, read: (outcome: Outcome) => number, whole: number): Need {
  const play = (terms?: Terms): number => read(skirmish(arena, line, terms));
  let plain: number | undefined;
  return { name, gainOf: ({ id }) => (100 * (play({ boons: [[id]] }) - (plain ??= play()))) / whole };
}

function creditNeeds(pack: Pack): Need[] {
  const need = (name: string, level: Level, waveCount = Infinity): Need => {
    const total = (boon?: Boon): number => creditsOn(pack, level, waveCount, boon);
    return { name, gainOf: (boon) => 100 * (total(boon) / total() - 1) };
  };
  const bountyShare = (level: Level): number =>
    creditsOn(pack, level, Infinity, { bounty: 2 }) / creditsOn(pack, level, Infinity);
  const byBounties = pack.levels.toSorted((a, b) => bountyShare(a) - bountyShare(b));
  const first = levelOf(pack, 1);
  return [
    need('credits for two waves', first, 2),
    need('credits, least from bounties', byBounties[0] ?? first),
    need('credits, most from bounties', byBounties.at(-1) ?? first),
  ];
}

export function needsOf(pack: Pack): Need[] {
  const rageOf = ({ world }: Outcome): number => commanderAt(world, 0)?.attributes.Rage.value ?? 0;
  return [
    ...BUILDS.map((build) => {
      const arena = arenaOf(pack, build);
      return needIn(arena, build, ({ loss }) => -loss, arena.hp);
    }),
    ...creditNeeds(pack),
    needIn(arenaFor(pack, RAGE_BUILD.wave, RAGE_BUILD.tier, 0), RAGE_BUILD, rageOf, MAX_RAGE),
    { name: "the keep's HP", gainOf: ({ homeHp }) => (100 * homeHp) / pack.rules.homeHp },
  ];
}

/** How each twist changes a stage, as factors: on the share of mixed waves that mixed armies stop, and on credits. */
export function twistFactors(pack: Pack): { id: string; stopped: number; credits: number }[] {
  const stopped = (boon?: Boon): number =>
    sum(
      MIXED_BUILDS.map((build) => {
        const arena = arenaOf(pack, build, boon?.enemyHp);
        return 1 - skirmish(arena, build.line, { twist: boon?.id }).loss / arena.hp;
      }),
    );
  const credits = (boon?: Boon): number => sum(pack.levels.map((level) => creditsOn(pack, level, Infinity, boon)));
  const plain = stopped();
  return Object.values(pack.boons)
    .filter(({ twist }) => twist)
    .map((twist) => ({ id: twist.id, stopped: stopped(twist) / plain, credits: credits(twist) / credits() }));
}

export interface Load {
  /** In percent of the work budget. */
  work: number;
  starts: number;
}

/** The cost of a large fight in which these boons are held. */
export function loadOf(pack: Pack, boons: string[]): Load {
  const { world, starts } = skirmish(arenaOf(pack, CROWDED_BUILD), CROWDED_BUILD.line, { boons: [boons] });
  const { budget, data } = world;
  return { work: (100 * budget.spent) / (data.tick * budget.perTick), starts };
}
