import { randomBytes, randomInt } from 'node:crypto';
import { dayOf } from '@holdline/shared/rules/expedition';
import { playSeat, prepareAutopilot } from '../bots/autopilot.ts';
import type { MatchEnvironment } from '../match/environment.ts';
import { Match } from '../match/match.ts';
import type { RoomSpec } from './room-types.ts';

const newToken = (): string => randomBytes(18).toString('base64url');

type RoomEnvironment = Omit<MatchEnvironment, 'code' | 'today' | 'newToken' | 'prepareAutopilot' | 'autopilot'>;

/** Creates or restores the match that a room opens with. */
export function openMatch({ code, loaded: { pack }, start }: RoomSpec, room: RoomEnvironment): Match {
  const env = { ...room, code, today: () => dayOf(Date.now()), newToken, prepareAutopilot, autopilot: playSeat };
  if ('snapshot' in start) return Match.restore(pack, start.snapshot, env);
  const { options, packName } = start;
  const invite = options.invite ?? (options.guarded || options.delay ? newToken() : '');
  const seeds = { seed: randomInt(2 ** 31), chosenSeed: options.seed };
  return Match.create(pack, { ...options, ...seeds, packId: options.pack, packName, invite }, env);
}
