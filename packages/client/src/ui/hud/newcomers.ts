import { lookup, type EnemyClass, type Pack, type UnitClass } from '@holdline/shared/content/pack';
import { waveAt } from '@holdline/shared/rules/waves';
import { signal, type ReadonlySignal } from '@preact/signals';
import { packIdOf } from '../../net/api.ts';
import type { PredictedState } from '../../prediction/predicted-state.ts';
import { hasMet, recordMet } from '../../storage/met.ts';
import { isStartingClass, type Bookmark } from '../codex/entries.ts';
import { isEnemyClass } from './facts/subject.ts';
import { comingWave } from './numbers.ts';

export type Newcomer = EnemyClass | UnitClass;

export function bookmarkOf(figure: Newcomer): Bookmark {
  return { chapter: !isEnemyClass(figure) ? 'defenders' : figure.boss ? 'bosses' : 'enemies', id: figure.id };
}

function cardIdOf(figure: Newcomer): string {
  return `${isEnemyClass(figure) ? 'enemy' : 'class'}/${figure.id}`;
}

/** The enemies on the field, and those of the wave that is announced. */
function enemiesInSight(predicted: PredictedState): Set<string> {
  const index = comingWave(predicted);
  const ids = new Set<string>();
  predicted.feed.state.entities.forEach((entity) => entity.kind === 'enemy' && ids.add(entity.class));
  for (const id of Object.keys((index !== null && waveAt(predicted.level, index)?.enemyTypes) || {})) ids.add(id);
  return ids;
}

/**
 * Notes what a player meets in one battle, for the codex, and queues a card for each class or enemy whose card they
 * haven't read. A card that never got its turn comes again in a later battle.
 */
export class Newcomers {
  private readonly seen = new Set<Newcomer>();
  private readonly queue = signal<readonly Newcomer[]>([]);
  readonly waiting: ReadonlySignal<readonly Newcomer[]> = this.queue;

  constructor(private readonly pack: Pack) {}

  look(predicted: PredictedState): void {
    if (!predicted.player) return;
    const { pack } = this;
    const fresh = [
      ...predicted.roster.filter((unitClass) => !isStartingClass(pack, unitClass)),
      ...[...enemiesInSight(predicted)].flatMap((id) => lookup(pack.enemies, id) ?? []),
    ].filter((figure) => !this.seen.has(figure));
    if (fresh.length === 0) return;
    for (const figure of fresh) {
      this.seen.add(figure);
      recordMet(isEnemyClass(figure) ? 'enemy' : 'class', [figure.id], packIdOf(pack));
    }
    this.queue.value = [
      ...this.queue.peek(),
      ...fresh.filter((figure) => !hasMet('card', cardIdOf(figure), packIdOf(pack))),
    ];
  }

  dismiss(figure: Newcomer): void {
    recordMet('card', [cardIdOf(figure)], packIdOf(this.pack));
    this.queue.value = this.queue.peek().filter((other) => other !== figure);
  }
}
