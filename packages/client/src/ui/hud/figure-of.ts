import type { Wave } from '@holdline/shared/content/level';
import { lookup } from '@holdline/shared/content/pack';
import { statFactor } from '@holdline/shared/rules/cost';
import { endlessStrength, scalingFor } from '@holdline/shared/rules/waves';
import type { EntityState } from '@holdline/shared/state/entity-state';
import type { PredictedState } from '../../prediction/predicted-state.ts';
import { evenScale, subjectOf, type Figure, type Scale, type Subject } from './facts/subject.ts';

export function figureOf(predicted: PredictedState, entity: EntityState): Figure | undefined {
  return entity.kind === 'enemy' ? lookup(predicted.feed.pack.enemies, entity.class) : predicted.classOf(entity);
}

/** How strong the next wave's enemies will be, with this party's and this difficulty's scaling. */
export function waveScale({ feed: { pack, state }, level }: PredictedState, wave: Wave): Scale {
  const def = statFactor(pack.rules, wave.enemyLevel, wave.enemyRarity);
  const strength = def * endlessStrength(pack.rules, level, state.wave);
  const { enemyHp, enemyAtk } = scalingFor(pack.rules, state.difficulty, state.players.size);
  return { hp: strength * enemyHp, atk: strength * enemyAtk, def };
}

/** An entity as the owner of its abilities, with the attack that it has now. */
export function liveSubject(predicted: PredictedState, entity: EntityState, figure: Figure): Subject {
  const { pack, state } = predicted.feed;
  const def = statFactor(pack.rules, entity.level, entity.rarity);
  if (entity.kind === 'defender') {
    // While a promotion is predicted, the state still has the old class's attack.
    return subjectOf(figure, evenScale(def), entity.class === figure.id ? entity.attackDamage : undefined);
  }
  // The state doesn't say which wave an enemy came with, but its max HP shows that wave's strength.
  const hp = entity.healthMax / figure.hp;
  const { enemyHp, enemyAtk } = scalingFor(pack.rules, state.difficulty, state.players.size);
  return subjectOf(figure, { hp, atk: (hp / enemyHp) * enemyAtk, def }, entity.attackDamage);
}
