import { effectTag } from '@holdline/shared/rules/tags';
import { sideOf } from '../../../pawns.ts';
import type { Pawn } from '../../../queries.ts';
import { Work, type WorkBudget } from '../../../work-budget.ts';
import { getAction } from '../../component.ts';
import type { StepFigure } from './types.ts';

function viewOf(pawn: Pawn): StepFigure {
  const { attributes } = pawn;
  return Object.freeze({
    id: pawn.id,
    class: pawn.blueprint,
    side: sideOf(pawn),
    owner: pawn.enemy ? null : pawn.seat,
    level: pawn.character.level,
    get inPlay() {
      return !pawn.removal;
    },
    get x() {
      return pawn.position.x;
    },
    get y() {
      return pawn.position.y;
    },
    get health() {
      return attributes.Health.value;
    },
    get healthMax() {
      return attributes.HealthMax.value;
    },
    get attackDamage() {
      return attributes.AttackDamage.value;
    },
    get defense() {
      return attributes.Defense.value;
    },
    get tags() {
      return [...pawn.tags];
    },
    stacks(status: string) {
      const action = getAction(pawn, effectTag(status));
      return action?.running ? (action.stacks ?? 1) : 0;
    },
  });
}

/** The figures of one run of a step. A pawn has one, so `===` compares them. */
export class Figures {
  private readonly figures = new Map<Pawn, StepFigure>();
  private readonly pawns = new Map<unknown, Pawn>();

  constructor(private readonly budget: WorkBudget) {}

  of(pawn: Pawn): StepFigure {
    let figure = this.figures.get(pawn);
    if (!figure) {
      this.budget.spend(Work.custom);
      figure = viewOf(pawn);
      this.figures.set(pawn, figure);
      this.pawns.set(figure, pawn);
    }
    return figure;
  }

  /** Undefined for anything that this run didn't hand out, such as a figure kept from another match. */
  pawnOf(figure: unknown): Pawn | undefined {
    return this.pawns.get(figure);
  }
}
