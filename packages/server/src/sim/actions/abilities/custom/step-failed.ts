/** A custom step threw, broke a rule or is missing. The world may be half changed: do not use it again. */
export class StepFailed extends Error {
  override readonly name = 'StepFailed';

  constructor(step: string, problem: string, options?: ErrorOptions) {
    super(`The step "${step}" ${problem}`, options);
  }
}
