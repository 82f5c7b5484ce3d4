import { REQUESTS } from '@holdline/shared/protocol/requests';
import fc from 'fast-check';
import { oneOf } from '../../../../../testing/arbitraries.ts';

const NAMES = ['ann', 'bo', 'cy', 'di', 'eve'];
const ACTIONS = [
  'Place',
  'Place',
  'Place',
  'Skill',
  'Upgrade',
  'Retreat',
  'Rally',
  'Shockwave',
  'Barrage',
  'Bolt',
  'Move',
];
/** Repeats make the battle's own events more frequent than the ones that empty or pause it. */
const TYPES = [
  ...Object.keys(REQUESTS),
  ...Array(8).fill('startAction'),
  ...Array(8).fill('wait'),
  ...Array(4).fill(['vote', 'join']).flat(),
  ...['stopAction', 'giveCredits', 'giveUnit', 'kick', 'disconnect', 'chooseHero', 'chooseHero'],
];

const upTo = (max) => fc.noBias(fc.nat(max));

/** Has the fields of every request, since a schema drops the ones that it does not know. */
const payload = fc.record({
  action: oneOf(...ACTIONS.map((action) => `Action.${action}`), 'Hero.Sprint', 'Hero.Dash'),
  hero: oneOf('knight', 'scout'),
  class: oneOf('guard', 'bow', 'medic', 'blob'),
  spot: oneOf(11, 12, 13, 21, 22, 23),
  unit: upTo(12),
  x: upTo(600),
  y: fc.constant(200),
  seq: fc.oneof(fc.constant(undefined), upTo(200)),
  cancel: fc.boolean(),
  to: upTo(3),
  seat: upTo(3),
  credits: upTo(20),
  topic: oneOf('wave', 'wave', 'wave', 'speed', 'pause', 'resume', 'resume'),
  seatsOpen: oneOf(true, true, false),
  name: oneOf('x', ''),
  text: oneOf('x', ''),
});

/** Requests of every type, joins, disconnections and waits, for a `party` on an arena pack. */
export function matchEvents(count) {
  const event = fc.record({ type: oneOf(...TYPES), name: oneOf('ann', ...NAMES), amount: upTo(3), payload });
  return fc.array(event, { minLength: count, maxLength: count });
}

export function applyEvent(game, { type, name, amount, payload }) {
  if (type === 'wait') return game.wait(amount);
  if (type === 'disconnect') return game.match.disconnect(name, amount === 0);
  if (type !== 'join') return game.ask(name, type, payload);
  game.match.disconnect(name);
  return game.match.join(name, { name, token: `token-${NAMES.indexOf(name) + 1}` });
}
