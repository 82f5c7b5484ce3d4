import { toSeconds } from '@holdline/shared/rules/time';
import { hashWorld } from '../create-world.ts';
import type { World } from '../world.ts';

/** One line of `simulate --json`. */
export interface LogLine {
  t: number;
  event: string;
  source?: string | number;
  target?: string | number;
  [field: string]: string | number | undefined;
}

/** Reports the world's events as lines, calling entities by the names given, else by their ids. */
export function logEvents(world: World, names: ReadonlyMap<number, string>, onLine: (line: LogLine) => void): void {
  const { events } = world;
  const called = ({ id }: { id: number }): string | number => names.get(id) ?? id;
  const log = (event: string, fields: Partial<LogLine>): void =>
    onLine({ t: toSeconds(world.data.tick), event, ...fields });

  events.on('spawn', ({ pawn }) =>
    log('spawn', { target: called(pawn), class: pawn.blueprint, hp: pawn.attributes.Health.value }),
  );
  events.on('removed', ({ pawn, removal }) => log(removal, { target: called(pawn) }));
  events.on('arrive', ({ hero }) => log('arrive', { target: called(hero), ...hero.position }));
  events.on('revive', ({ hero, rescuer }) =>
    log('revive', {
      ...(rescuer && { source: called(rescuer) }),
      target: called(hero),
      hp: hero.attributes.Health.value,
      ...hero.position,
    }),
  );
  events.on('refused', ({ owner, action, reason }) => log('refused', { source: called(owner), action, reason }));
  events.on('interrupt', ({ owner, action }) => log('interrupt', { source: called(owner), action }));
  events.on('teamCombo', ({ combo }) => log('combo', { combo }));
  events.on('credits', ({ seat, amount }) => log('credits', { seat, amount }));
  for (const event of ['block', 'release'] as const) {
    events.on(event, ({ blocker, enemy }) => log(event, { source: called(blocker), target: called(enemy) }));
  }
  for (const event of ['start', 'stop'] as const) {
    events.on(event, ({ owner, action }) => log(event, { source: called(owner), action }));
  }
  for (const event of ['damage', 'heal'] as const) {
    events.on(event, ({ source, target, amount }) =>
      log(event, { source: called(source), target: called(target), amount, hp: target.attributes.Health.value }),
    );
  }
}

/** The last line, stamped with the last tick that ran. */
export function endLine(world: World): LogLine {
  const { tick, outcome, kills, leaks } = world.data;
  const homeHp = world.keep.attributes.Health.value;
  return {
    t: toSeconds(Math.max(tick - 1, 0)),
    event: 'end',
    outcome: outcome ?? 'timeout',
    kills,
    leaks,
    homeHp,
    hash: hashWorld(world),
  };
}
