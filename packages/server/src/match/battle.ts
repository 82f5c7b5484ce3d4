import { required, type Pack } from '@holdline/shared/content/pack';
import type { Mode } from '@holdline/shared/protocol/constants';
import { deployCost, upgradeCost, wholeCredits } from '@holdline/shared/rules/cost';
import type { Defender } from '../sim/components.ts';
import { createWorld } from '../sim/create-world.ts';
import { spawnCommander } from '../sim/factory.ts';
import type { World, WorldSettings } from '../sim/world.ts';
import type { Lobby } from './snapshot.ts';

const WAVES: Record<Mode, WorldSettings['waves']> = { campaign: 'timed', endless: 'endless', practice: 'manual' };

export function openBattle(pack: Pack, { level, seed, difficulty, mode, seats }: Lobby, maxEntities: number): World {
  const world = createWorld(pack, {
    level,
    seed,
    difficulty,
    waves: WAVES[mode],
    free: mode === 'practice',
    maxEntities,
  });
  for (const seat of seats) spawnCommander(world, seat.index);
  return world;
}

function creditsSpentOn({ rules, pack }: World, unit: Defender): number {
  const unitClass = required(pack.classes, unit.blueprint);
  let spent = deployCost(rules, unitClass, unit.rarity);
  for (let level = 1; level < unit.level; level++) spent += upgradeCost(rules, unitClass, level, unit.rarity);
  return spent;
}

/** A latecomer starts as well off as the average teammate, counting credits in hand and in living units. */
export function enlist(world: World, seat: number): void {
  const { commanders, defenders } = world.store;
  let worth = 0;
  for (const commander of commanders) worth += commander.attributes.Credits;
  for (const unit of defenders) if (unit.removal === null) worth += creditsSpentOn(world, unit);
  spawnCommander(
    world,
    seat,
    Math.max(wholeCredits(worth / Math.max(commanders.length, 1)), world.level.startingCredits),
  );
}
