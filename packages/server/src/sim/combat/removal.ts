import { required } from '@holdline/shared/content/pack';
import { applyAttributeChange } from '../attributes/change.ts';
import { Attribute } from '../attributes/sets.ts';
import { boonFactor } from '../boons.ts';
import type { Removal } from '../entity.ts';
import { standStill } from '../heroes/walk.ts';
import { awardCredits, partyOf, refreshIncomes } from '../party.ts';
import { Blockables, Heroes, type Pawn } from '../queries.ts';
import type { World } from '../world.ts';
import { endBlock, releaseEnemies } from './blocking.ts';

/** Everybody gets the same, so that nobody races for kills. */
function payBounty(world: World, enemy: Pawn): void {
  const { bounty } = required(world.pack.enemies, enemy.blueprint);
  const party = partyOf(world);
  for (const { seat } of party)
    awardCredits(world, {
      seat,
      amount: (bounty / party.length) * boonFactor(world, 'bounty', seat),
      cause: 'bounty',
      from: enemy,
    });
}

function countLeak({ data }: World, { blueprint }: Pawn): void {
  data.leaks++;
  const row = data.leaked.find(([enemy]) => enemy === blueprint);
  if (row) row[1]++;
  else data.leaked.push([blueprint, 1]);
}

/** Takes a pawn out of play, once, and ends every block that it was part of. */
export function removePawn(world: World, pawn: Pawn, removal: Removal): void {
  if (pawn.removal !== null) return;
  world.entities.remove(pawn, removal);
  world.events.emit('removed', { pawn, removal });

  releaseEnemies(world, pawn);
  if (Blockables.matches(pawn)) endBlock(world, pawn);
  if (Heroes.matches(pawn)) standStill(world, pawn);
  if (pawn.defender) refreshIncomes(world);
  if (pawn.enemy && removal === 'death') {
    world.data.kills++;
    payBounty(world, pawn);
  }
  if (pawn.enemy && removal === 'leak') {
    countLeak(world, pawn);
    const { lives } = required(world.pack.enemies, pawn.blueprint);
    applyAttributeChange(world, world.keep, Attribute.Health, -lives, pawn, 'AddBase');
  }
}
