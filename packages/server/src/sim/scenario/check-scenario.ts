import { lookup, type Pack } from '@holdline/shared/content/pack';
import { UserError } from '../../user-error.ts';
import { seatForHero, type Scenario } from './scenario.ts';

/** Throws with every reference that the pack or the scenario's own earlier steps can't meet. */
export function checkScenario(pack: Pack, scenario: Scenario): void {
  const level = pack.levels[scenario.level - 1];
  if (!level) throw new UserError(`level: the pack has levels 1 to ${pack.levels.length}, not ${scenario.level}.`);

  const problems: string[] = [];
  const names = new Set<string>();
  const heroSeats = new Set<number>();
  for (const [index, step] of [...scenario.steps.entries()].sort(([, a], [, b]) => a.at - b.at)) {
    const report = (key: string, message: string): number => problems.push(`steps[${index}].${key}: ${message}`);
    const expectIn = (key: string, table: Record<string, unknown>, id: string): void => {
      if (!lookup(table, id))
        report(key, `the pack has no "${id}". It has: ${Object.keys(table).join(', ') || 'none'}.`);
    };

    if (step.do === 'hero') {
      const seat = seatForHero(step, (each) => heroSeats.has(each));
      if (seat !== undefined) heroSeats.add(seat);
      else report('seat', `${step.seat === undefined ? 'every seat' : `seat ${step.seat}`} already has a hero.`);
    }
    if (step.do === 'unit' || step.do === 'hero' || step.do === 'enemy') {
      expectIn('class', { unit: pack.classes, hero: pack.heroes, enemy: pack.enemies }[step.do], step.class);
      if (step.name !== undefined && names.has(step.name)) report('name', `"${step.name}" is already taken.`);
      if (step.name !== undefined) names.add(step.name);
    } else if (step.name !== undefined && !names.has(step.name)) {
      report('name', `no earlier step makes "${step.name}".`);
    }
    if (step.do === 'promote') expectIn('class', pack.classes, step.class);
    if (step.do === 'effect') expectIn('effect', pack.statuses, step.effect);
    if (step.do === 'enemy' && step.start !== undefined && !level.waypoints.some(({ id }) => id === step.start)) {
      report('start', `the level has no waypoint ${step.start}. Its starts are: ${level.starts.join(', ')}.`);
    }
  }
  if (problems.length > 0) throw new UserError(problems.join('\n'));
}
