import { hashWorld } from '../../sim/create-world.ts';
import { runScenario } from '../../sim/scenario/run-scenario.ts';
import { scenarioSchema } from '../../sim/scenario/scenario.ts';

/** The simulation's hash some way into the first level, with a unit on every spot and enemies on the routes. */
export function playedHash(pack) {
  const classes = Object.values(pack.classes);
  const steps = pack.levels[0].spots.map(({ kind, x, y }) => {
    const { id } = classes.find(({ type }) => type === kind) ?? classes[0];
    return { do: 'unit', class: id, x, y };
  });
  const scenario = scenarioSchema.parse({ seed: 7, seconds: 16, waves: true, steps });
  return hashWorld(runScenario(pack, scenario, () => {}).world);
}
