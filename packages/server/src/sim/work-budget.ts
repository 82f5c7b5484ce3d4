/** A tick, a command or a restore needed more work than one match may take. The world is then half changed: do not use it again. */
export class WorkBudgetExceeded extends Error {
  override readonly name = 'WorkBudgetExceeded';

  constructor(message = 'the battle needs more work in one tick than a match may take') {
    super(message);
  }
}
