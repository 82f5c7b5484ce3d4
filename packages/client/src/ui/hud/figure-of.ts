import type { Wave } from '@holdline/shared/content/level';
import { lookup } from '@holdline/shared/content/pack';
import { statFactor } from '@holdline/shared/rules/cost';
import { endlessStrength, levelHpFactor, scalingFor } from '@holdline/shared/rules/waves';
import type { EntityState } from '@holdline/shared/state/entity-state';
import type { PredictedState } from '../../prediction/predicted-state.ts';
import { evenScale, subjectOf, type Figure, type Scale, type Subject } from './facts/subject.ts';
import { partyBoons } from './party-boons.ts';

export function figureOf(predicted: PredictedState, entity: EntityState): Figure | undefined {
  return entity.kind === 'enemy' ? lookup(predicted.feed.pack.enemies, entity.class) : predicted.classOf(entity);
}

/** The factors on enemies' stats for this difficulty, party and level, and for an expedition's twist and boons. */
function enemyScaling({ feed: { pack, state }, level }: PredictedState): { enemyHp: number; enemyAtk: number } {
  const { enemyHp, enemyAtk } = scalingFor(pack.rules, state.difficulty, state.players.size);
  const byBoons = partyBoons(pack, state).reduce((factor, boon) => factor * boon.enemyHp, 1);
  return { enemyHp: enemyHp * levelHpFactor(level, state.players.size) * byBoons, enemyAtk };
}

/** How strong the next wave's enemies will be, with this party's and this difficulty's scaling. */
export function waveScale(predicted: PredictedState, wave: Wave): Scale {
  const { pack, state } = predicted.feed;
  const def = statFactor(pack.rules, wave.enemyLevel, wave.enemyRarity);
  const strength = def * endlessStrength(pack.rules, predicted.level, state.wave);
  const { enemyHp, enemyAtk } = enemyScaling(predicted);
  return { hp: strength * enemyHp, atk: strength * enemyAtk, def };
}

/** An entity as the owner of its abilities, with the attack that it has now. */
export function liveSubject(predicted: PredictedState, entity: EntityState, figure: Figure): Subject {
  const def = statFactor(predicted.feed.pack.rules, entity.level, entity.rarity);
  if (entity.kind === 'defender') {
    // While a promotion is predicted, the state still has the old class's attack.
    return subjectOf(figure, evenScale(def), entity.class === figure.id ? entity.attackDamage : undefined);
  }
  // The state doesn't say which wave an enemy came with, but its max HP shows that wave's strength.
  const hp = entity.healthMax / figure.hp;
  const { enemyHp, enemyAtk } = enemyScaling(predicted);
  return subjectOf(figure, { hp, atk: (hp / enemyHp) * enemyAtk, def }, entity.attackDamage);
}
