// `extending.slow.test.ts` runs this in a copy of the source that has the manual's examples, and checks what it prints.
import { Match } from '../../match/match.ts';
import { withProgress } from '../../match/snapshot.ts';
import { clientOf } from '../../match/testing/client.ts';
import { calmArena, party, place } from '../../match/testing/party.ts';
import { applyAttributeChange } from '../attributes/change.ts';
import { Attribute } from '../attributes/sets.ts';
import { commanderAt } from '../party.ts';
import { step } from '../step.ts';
import { arena, effect, enemy, play, unit } from './arena.ts';

function system() {
  const steps = [
    unit('idle', 'guard', 900, { hp: 100 }),
    unit('busy', 'guard', 300, { hp: 100 }),
    enemy('e', 'post', 280),
  ];
  const heals = (rules) => play(2, steps, { pack: arena({ rules }) }).rows('heal', 't target amount');
  return { on: heals({ regeneration: 0.02 }), byDefault: heals({}) };
}

function status() {
  const pack = arena({ status_data: { rot: { damage_share: 0.1, period: 1, duration: 2 } } });
  return play(5, [enemy('e', 'post'), effect(0, 'e', 'rot')], { pack }).rows('damage', 't amount');
}

function ability() {
  const pack = calmArena({ power_data: { repair: { do: [{ repair: 1 }] } } });
  const { match, outcome } = party(['ann', 'bo'], { pack, mode: 'practice' }).start();
  const { world } = match;
  const receive = clientOf(match);
  applyAttributeChange(world, world.keep, Attribute.Health, 1, world.keep, 'OverrideBase');
  const answer = outcome('bo', 'startAction', { action: 'Action.Repair' });
  const { homeHp, cues } = receive();
  return { answer, homeHp, cues: Object.values(cues) };
}

function componentAndField() {
  const { match, ask, wait } = party(['ann'], { mode: 'practice' }).start();
  const receive = clientOf(match);
  const { unit } = ask('ann', 'startAction', place('guard', 11));
  const before = receive().entities[unit].kills;
  ask('ann', 'spawnEnemy', { class: 'blob', count: 2 });
  wait(30);
  return [before, receive().entities[unit].kills];
}

function restore() {
  const game = party(['ann'], { mode: 'practice' }).start();
  game.ask('ann', 'startAction', place('guard', 11));
  game.ask('ann', 'spawnEnemy', { class: 'blob', count: 3 });
  game.wait(12);
  const restored = game.restored();
  game.wait(18);
  while (restored.world.data.tick < game.match.world.data.tick) step(restored.world);
  return restored.hash() === game.match.hash();
}

function request() {
  const { match, env, outcome, credits, watch } = party(['ann']).start();
  const commander = commanderAt(match.world, 0);
  applyAttributeChange(match.world, commander, Attribute.Rage, 50, commander, 'OverrideBase');
  watch('sam');
  const checkpoint = JSON.stringify(match.checkpoint());
  const before = credits(0);
  const sell = (name, seq) => outcome(name, 'sellRage', { rage: 30, seq });
  const answers = [sell('ann', 1), sell('ann', 1), sell('ann', 2), sell('sam', 1), outcome('ann', 'sellRage')];
  const saved = withProgress(JSON.parse(checkpoint), JSON.parse(match.sinceCheckpoint()));
  return {
    answers,
    gain: credits(0) - before,
    restores: Match.restore(match.pack, saved, env).hash() === match.hash(),
  };
}

const examples = { system, status, ability, componentAndField, restore, request };
console.log(JSON.stringify(Object.fromEntries(Object.entries(examples).map(([name, run]) => [name, run()]))));
