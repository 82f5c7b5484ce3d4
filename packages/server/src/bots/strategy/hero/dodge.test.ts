import { expect, test } from 'vitest';
import { ENEMIES } from '../../../sim/testing/arena.ts';
import { readTurn } from '../../read-turn.ts';
import { heroBattle, heroPack } from '../../testing/hero-battle.ts';

const DELAY = 3;
const RADIUS = 100;

/** The bot's hero stands by an enemy that signals a blow round itself, which `blows` would stop. */
function underSignal(blows: number | null, { hero = 'knight', powers = {} } = {}) {
  const stomp = {
    trigger: 'ready',
    cooldown: 100,
    delay: DELAY,
    signal: { radius: RADIUS },
    ...(blows !== null && { interrupt: { blows } }),
    do: [{ damage: 100, type: 'pure', to: { who: 'foes', radius: RADIUS } }],
  };
  const enemies = { stomper: { ...ENEMIES.post, hp: 1e6, boss: true, actions: ['stomp'] } };
  const battle = heroBattle([hero], { pack: heroPack({ enemies, actions: { stomp }, powers }) });
  const seen = { interrupts: 0, wounds: 0 };
  battle.world.events.on('interrupt', () => seen.interrupts++);
  battle.world.events.on('damage', ({ target, type }) => target.hero && type === 'pure' && seen.wounds++);
  battle.put(1, 610);
  battle.enemies('stomper', 600);
  return { ...battle, seen };
}

test('a turn has the signal, until it lands', () => {
  const { wait, state, world } = underSignal(50);
  const signals = () => readTurn({ pack: world.pack, state: state(), seat: 0, tick: 0, memory: {} }).signals;
  wait(0.25);
  const [signal] = signals();
  expect(signal).toMatchObject({ x: 600, y: 200, radius: RADIUS, action: 'stomp', enemy: { class: 'stomper' } });
  expect(signal.landsTick).toBe(signal.enemy.actions.get(world.pack.enemyActions.stomp.tag).startTick + DELAY * 20);
  expect(signal.blowsLeft).toBeGreaterThan(48);
  wait(DELAY);
  expect(signals()).toEqual([]);
});

test.each([null, 50])('the hero leaves an attack that %s blows would stop, and comes back after it', (blows) => {
  const { wait, seen, x } = underSignal(blows);
  wait(DELAY + 0.25);
  expect(seen).toEqual({ interrupts: 0, wounds: 0 });
  expect(Math.abs(x() - 600)).toBeGreaterThan(RADIUS);
  wait(6);
  expect(Math.abs(x() - 600)).toBeLessThan(RADIUS);
});

test('it stays to stop one that its blows can', () => {
  const { wait, seen, moves } = underSignal(1);
  wait(DELAY + 0.25);
  expect(seen).toEqual({ interrupts: 1, wounds: 0 });
  expect(moves()).toEqual([]);
});

test('it spends a power that wounds on one that can be stopped, before a power whose turn it is', () => {
  const { wait, rage, started } = underSignal(50, { powers: { knight: ['mark', 'blast'] } });
  wait(0.25);
  rage(1, 20);
  wait(1);
  expect(started()).toContain('Blast');
  expect(started()).not.toContain('Mark');
});
