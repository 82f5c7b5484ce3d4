import { Decoder } from '@colyseus/schema';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { MatchState } from '@holdline/shared/state/match-state';
import { encoderOf } from '../match/replication/state.ts';
import { calmArena, party } from '../match/testing/party.ts';
import { Audience } from './audience.ts';

const wave = { enemy_types: { blob: 100 }, spawn_interval: 0.7, next_wave_interval: 100 };
const pack = calmArena({ level: { prep_time: 1, waves: [wave] }, rules: { home_hp: 1000 } });
const invite = 'secret';

afterEach(() => void vi.restoreAllMocks());

/** A match and its audience, on a clock of ticks. `past` has the live state at the end of each. */
function broadcast(delay) {
  const game = party([], { pack, invite, delay });
  const { match } = game;
  let ticks = 0;
  const audience = new Audience(
    match,
    () => {},
    () => ticks * 50,
  );
  const blank = match.state.toJSON();
  const past = [];
  const flush = () => (match.replicate(), audience.stream.sendPatch(), audience.sort());

  function join(sessionId, options) {
    const decoder = new Decoder(new MatchState());
    const client = { sessionId, raw: (message) => decoder.decode(message, { offset: 1 }) };
    match.join(sessionId, { name: sessionId, ...options });
    flush();
    client.raw(audience.add(client));
    return () => decoder.state.toJSON();
  }
  function wait(count) {
    for (let left = count; left > 0; left--) {
      ticks++;
      match.tick();
      flush();
      audience.advance();
      if (ticks % 20 === 0) audience.takeGlimpse();
      past[ticks] = match.state.toJSON();
    }
  }
  const ask = (...request) => [game.ask(...request), flush()][0];
  const ago = (seconds) => past[ticks - seconds * 20] ?? blank;
  return { match, audience, join, wait, ask, ago };
}

test('a spectator who comes at any time has exactly the state of the delay ago, through pauses and double speed', () => {
  const problems = [vi.spyOn(console, 'warn'), vi.spyOn(console, 'error')];
  const step = fc.record({ does: fc.constantFrom('watch', 'pause', 'speed'), ticks: fc.integer({ min: 1, max: 120 }) });
  const run = (delay, steps) => {
    const { join, wait, ask, ago } = broadcast(delay);
    const player = join('ann', { invite });
    ask('ann', 'ready');
    const spectators = [];
    for (const { does, ticks } of steps) {
      if (does === 'watch') spectators.push(join(`watcher ${spectators.length}`, {}));
      else ask('ann', ...(does === 'pause' ? ['pause'] : ['vote', { topic: 'speed' }]));
      wait(ticks);
      expect(player()).toEqual(ago(0));
      // What was asked at the very start has the time of the blank state, and is due with it.
      if (ago(delay).players[0]) for (const spectator of spectators) expect(spectator()).toEqual(ago(delay));
    }
  };
  const steps = fc.array(step, { minLength: 10, maxLength: 14 });
  fc.assert(fc.property(fc.integer({ min: 1, max: 15 }), steps, run), { seed: 19, numRuns: 12 });
  for (const log of problems) expect(log).not.toHaveBeenCalled();
});

test('until the delay has passed there are only the settings; then the clock and the list follow as far behind', () => {
  const { audience, join, wait, ask } = broadcast(5);
  join('ann', { invite });
  ask('ann', 'ready');
  const spectator = join('watcher', {});
  wait(99);
  expect(spectator()).toMatchObject({ phase: 'lobby', delay: 5, guarded: true, pack: pack.hash, tick: 0 });
  expect([spectator().players, audience.delayedSummary, audience.delayedView.clock]).toEqual([
    {},
    null,
    { tick: 0, rate: 0 },
  ]);
  wait(61);
  expect(audience.delayedView).toMatchObject({ clock: { tick: 60, rate: 20 }, names: ['ann'], players: [{ seat: 0 }] });
  expect(audience.delayedSummary.listing).toMatchObject({ phase: 'running', host: 'ann' });
});

test('a spectator who takes a seat catches up, and a player who leaves theirs waits for the others', () => {
  const { join, wait, ask, ago } = broadcast(3);
  join('ann', { invite });
  const bo = join('bo', { role: 'spectator' });
  ask('ann', 'ready');
  wait(250);
  ask('bo', 'takeSeat', { invite });
  wait(30);
  expect(bo()).toEqual(ago(0));
  ask('bo', 'leaveSeat');
  const onLeaving = bo();
  wait(59);
  expect([bo(), ago(0).tick > onLeaving.tick]).toEqual([onLeaving, true]);
  wait(250);
  expect(bo()).toEqual(ago(3));
});

test('those who are watching a lobby fall behind when its host sets a delay, and catch up when it is taken off', () => {
  const { join, wait, ask } = broadcast(0);
  join('ann', { invite });
  const spectator = join('watcher', {});
  ask('ann', 'configure', { delay: 60 });
  ask('ann', 'rename', { name: 'Annie' });
  wait(20);
  expect([spectator().delay, spectator().players[0].name]).toEqual([60, 'ann']);
  ask('ann', 'configure', { delay: 0 });
  ask('ann', 'configure', { level: 2 });
  expect([spectator().level, spectator().players[0].name]).toEqual([2, 'Annie']);
});

test('joining and watching cost no encode, beyond one whole state every 10 s', () => {
  const encodesWith = (spectators) => {
    const { match, join, wait, ask } = broadcast(2);
    join('ann', { invite });
    ask('ann', 'ready');
    const spies = ['encode', 'encodeAll'].map((method) => vi.spyOn(encoderOf(match.state), method));
    for (let count = 0; count < spectators; count++) join(`watcher ${count}`, {});
    wait(500);
    return spies.map((spy) => spy.mock.calls.length);
  };
  const [alone, watched] = [encodesWith(0), encodesWith(20)];
  // Each join changes the count of spectators, which is a patch.
  expect(watched).toEqual([alone[0] + 20, 2]);
});
