import { toSeconds } from '@holdline/shared/rules/time';
import { hashWorld } from '../create-world.ts';
import type { World } from '../world.ts';
import type { EndEvent, MatchEvent } from './event-types.ts';

/** An event of any kind, for code that treats them all alike. */
export interface LogLine {
  t: number;
  event: string;
  source?: string | number;
  target?: string | number;
  [field: string]: string | number | undefined;
}

/** Reports the world's events as lines. `called` gives an entity's id or name. */
export function logEvents<Id>(
  world: World,
  called: (entity: { id: number }) => Id,
  log: (line: MatchEvent<Id>) => void,
): void {
  const { events } = world;
  const now = (): number => toSeconds(world.data.tick);

  events.on('spawn', ({ pawn }) =>
    log({ t: now(), event: 'spawn', target: called(pawn), class: pawn.blueprint, hp: pawn.attributes.Health.value }),
  );
  events.on('removed', ({ pawn, removal }) => log({ t: now(), event: removal, target: called(pawn) }));
  events.on('arrive', ({ hero }) => log({ t: now(), event: 'arrive', target: called(hero), ...hero.position }));
  events.on('revive', ({ hero, rescuer }) =>
    log({
      t: now(),
      event: 'revive',
      ...(rescuer && { source: called(rescuer) }),
      target: called(hero),
      hp: hero.attributes.Health.value,
      ...hero.position,
    }),
  );
  events.on('refused', ({ owner, action, reason }) =>
    log({ t: now(), event: 'refused', source: called(owner), action, reason }),
  );
  events.on('interrupt', ({ owner, action }) => log({ t: now(), event: 'interrupt', source: called(owner), action }));
  events.on('teamCombo', ({ combo }) => log({ t: now(), event: 'combo', combo }));
  events.on('credits', ({ seat, amount }) => log({ t: now(), event: 'credits', seat, amount }));
  for (const event of ['block', 'release'] as const) {
    events.on(event, ({ blocker, enemy }) => log({ t: now(), event, source: called(blocker), target: called(enemy) }));
  }
  for (const event of ['start', 'stop'] as const) {
    events.on(event, ({ owner, action }) => log({ t: now(), event, source: called(owner), action }));
  }
  for (const event of ['damage', 'heal'] as const) {
    events.on(event, ({ source, target, amount }) =>
      log({
        t: now(),
        event,
        source: called(source),
        target: called(target),
        amount,
        hp: target.attributes.Health.value,
      }),
    );
  }
}

/** The last line, stamped with the last tick that ran. */
export function endLine(world: World): EndEvent {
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
