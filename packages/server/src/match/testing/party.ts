import { creditsAt } from '@holdline/shared/rules/cost';
import { toTicks } from '@holdline/shared/rules/time';
import { arena, UNITS } from '../../sim/testing/arena.ts';
import { DEFAULT_MATCH_LIMITS } from '../environment.ts';
import { Match } from '../match.ts';
import { OFFLINE } from '../offline-environment.ts';

/** Four seats earn what one does, and the first wave is far off, so that sums stay simple. */
export const calmArena = (more: Record<string, any> = {}) =>
  arena({
    ...more,
    level: { prep_time: 500, ...more.level },
    rules: { party: Array(4).fill({ enemy_hp: 1, enemy_atk: 1, income: 1 }), ...more.rules },
  });

/** For `hero_data`. The knight has the built-in Rally, and the scout Shockwave. */
export const HEROES = {
  knight: { ...UNITS.guard, skill: undefined, speed: 100, revive_time: 10, powers: ['rally'] },
  scout: { ...UNITS.bow, skill: undefined, speed: 200, revive_time: 10, powers: ['shockwave'] },
  smith: { ...UNITS.guard, skill: undefined, speed: 50, revive_time: 10 },
};

const calm = calmArena();

/** A match with no sockets. A connection's id is its player's name. */
export function party(
  names: string[],
  {
    pack = calm,
    autopilot = () => {},
    prepareAutopilot = () => {},
    limits = {},
    today = '2027-01-01',
    environment = {},
    ...settings
  }: Record<string, any> = {},
) {
  const sent = [];
  const dismissed = [];
  const rematches = [];
  let tokens = 0;
  const env = {
    ...OFFLINE,
    code: 'CODE0',
    today: () => today,
    limits: { ...DEFAULT_MATCH_LIMITS, ...limits },
    newToken: () => `token-${++tokens}`,
    send: (to, type, message) => sent.push({ to, type, message }),
    dismiss: (connection, reason) => dismissed.push([connection, reason]),
    prepareAutopilot,
    autopilot,
    openRematch: async (lobby) => `CODE${rematches.push(Match.restore(pack, lobby, env))}`,
    ...environment,
  };
  const match = Match.create(
    pack,
    { level: 1, difficulty: 'normal', mode: 'campaign', public: false, seed: 1, ...settings },
    env,
  );
  for (const name of names) match.join(name, { name, invite: settings.invite });

  const ask = (name, type, payload?): any => match.request(name, type, payload);
  const state = () => (match.replicate(), match.state);
  const player = (seat) => state().players.get(String(seat));
  const self = {
    match,
    env,
    dismissed,
    rematches,
    ask,
    state,
    player,
    /** 'ok', or the reason. */
    outcome: (name, type, payload?) => ask(name, type, payload).reason ?? 'ok',
    heard: (name, type) =>
      sent.filter((entry) => entry.to === name && entry.type === type).map((entry) => entry.message),
    watch: (name) => match.join(name, { name, role: 'spectator' }),
    credits: (seat) => Number(creditsAt(player(seat), match.world.data.tick).toFixed(3)),
    wait(seconds) {
      for (let tick = 0; tick < toTicks(seconds); tick++) match.tick();
    },
    /** A second match, from a save of this one. It is paused, so call `step` on its world to play on. */
    restored: () => Match.restore(pack, JSON.parse(JSON.stringify(match.snapshot())), env),
    start() {
      for (const name of names) ask(name, 'ready');
      return self;
    },
  };
  return self;
}

export const place = (type, spot, more = {}) => ({ action: 'Action.Place', class: type, spot, ...more });
export const order = (action, unit?, more = {}) => ({ action: `Action.${action}`, unit, ...more });
