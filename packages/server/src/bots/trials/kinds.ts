// Enemies that call for the same defence share one set of trials, in every level of a pack.
import type { Level } from '@holdline/shared/content/level';
import { required, type EnemyClass, type Pack } from '@holdline/shared/content/pack';

/** An enemy is of another kind if it takes less than this share of a usual blow, or of magic. */
const SHRUGS_OFF = 0.5;

/** An enemy, as it is in the first wave that has it. */
export interface Foe {
  enemy: EnemyClass;
  waveIndex: number;
  level: number;
  rarity: number;
  spawnInterval: number;
  /** What all of them would cost the keep. */
  lives: number;
}

/** In the order that they first come. */
export function foesIn(pack: Pack, levels: readonly Level[]): Foe[] {
  const foes = new Map<string, Foe>();
  for (const { waves } of levels) {
    for (const [waveIndex, { enemyTypes, enemyLevel: level, enemyRarity: rarity, spawnInterval }] of waves.entries()) {
      for (const [id, count] of Object.entries(enemyTypes)) {
        if (count === 0) continue;
        const enemy = required(pack.enemies, id);
        const foe = foes.get(id) ?? { enemy, waveIndex, level, rarity, spawnInterval, lives: 0 };
        foe.lives += count * enemy.lives;
        foes.set(id, foe);
      }
    }
  }
  return [...foes.values()];
}

function kindOf({ tags, effects, boss, def, res }: EnemyClass, usualAtk: number): string {
  const states = tags.filter((tag) => tag.startsWith('State.'));
  return [states, effects, boss, def > usualAtk * SHRUGS_OFF, res >= SHRUGS_OFF].join('|');
}

/** The one with the middle HP, of those that neither shoot nor have abilities if there are any. */
function mostTypical(foes: Foe[]): Foe {
  const plain = foes.filter(({ enemy }) => !enemy.ranged && enemy.actions.length === 0);
  const ranked = (plain.length > 0 ? plain : foes).toSorted((a, b) => a.enemy.hp - b.enemy.hp);
  return ranked[ranked.length >> 1] as Foe;
}

/** By enemy id, the enemy that stands for its kind. */
export function standInsOf(pack: Pack, usualAtk: number): Map<string, Foe> {
  const kinds = new Map<string, Foe[]>();
  for (const foe of foesIn(pack, pack.levels)) {
    const kind = kindOf(foe.enemy, usualAtk);
    if (!kinds.get(kind)?.push(foe)) kinds.set(kind, [foe]);
  }
  const standIns = new Map<string, Foe>();
  for (const foes of kinds.values()) {
    const typical = mostTypical(foes);
    for (const { enemy } of foes) standIns.set(enemy.id, typical);
  }
  return standIns;
}
