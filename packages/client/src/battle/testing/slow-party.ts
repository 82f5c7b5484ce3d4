import { Decoder } from '@colyseus/schema';
import { levelOf } from '@holdline/shared/content/pack';
import { refuse } from '@holdline/shared/protocol/answers';
import { joinOptionsSchema } from '@holdline/shared/protocol/joining';
import { positionAt } from '@holdline/shared/rules/motion';
import { TICK_MS } from '@holdline/shared/rules/time';
import { MatchState } from '@holdline/shared/state/match-state';
import { signal } from '@preact/signals';
import { OFFLINE } from '../../../../server/src/match/offline-environment.ts';
import { Match } from '../../../../server/src/match/match.ts';
import { encoderOf } from '../../../../server/src/match/replication/state.ts';
import { heroOf } from '../../../../server/src/sim/heroes/find.ts';
import { Predictor } from '../../prediction/predictor.ts';
import { SceneUpdater } from '../scene/scene-updater.ts';
import { Scene } from '../scene/scene.ts';

export const FRAME_MS = TICK_MS / 3;
const PATCH_MS = 2 * TICK_MS;
const ONE_WAY_MS = 100;
const scratch = Buffer.alloc(1024 * 1024);

/**
 * A real match of two, and what each player's battlefield shows, over links with 200 ms of round trip. Time is
 * simulated. `jitterMs` is added to one message after another, and messages keep their order.
 */
export function slowParty(
  pack,
  { level = 1, heroes = ['captain', 'ranger'], jitterMs = [0, 25, -25, 10, 30, -30] } = {},
) {
  let [tokens, frames, messages] = [0, 0, 0];
  const host = { ...OFFLINE, newToken: () => `token-${++tokens}`, autopilot() {} };
  const match = Match.create(pack, { level, difficulty: 'normal', mode: 'practice', public: false, seed: 1 }, host);
  for (const [seat, hero] of heroes.entries()) {
    match.join(`p${seat}`, joinOptionsSchema.parse({ name: `p${seat}` }));
    match.request(`p${seat}`, 'chooseHero', { hero });
  }
  match.request('p0', 'start', {});
  const encoder = encoderOf(match.state);
  const map = levelOf(pack, level);
  const nowMs = () => frames * FRAME_MS;
  let tick = 0;

  function wire() {
    const queue = [];
    return {
      queue,
      send: (deliver) => queue.push({ deliver, dueMs: nowMs() + ONE_WAY_MS + jitterMs[messages++ % jitterMs.length] }),
      flush() {
        while (queue[0]?.dueMs <= nowMs()) queue.shift().deliver();
      },
    };
  }

  function takePatch() {
    match.replicate();
    const patch = Uint8Array.from(encoder.encode({ offset: 0 }, undefined, scratch));
    encoder.discardChanges();
    return patch;
  }

  const first = takePatch();
  const players = heroes.map((_hero, seat) => {
    const [up, down, answers, unanswered] = [wire(), wire(), [], []];
    const decoder = new Decoder(new MatchState());
    decoder.decode(first);
    const session = {
      pack,
      state: decoder.state,
      seat: signal(seat),
      status: signal('connected'),
      revision: signal(0),
      epoch: signal(0),
      tick: () => tick,
      request: (type, payload) =>
        new Promise((resolve) => {
          unanswered.push(resolve);
          up.send(() => {
            const answer = match.request(`p${seat}`, type, payload);
            answers.push(() => resolve(answer));
          });
        }),
    };
    const [predictor, scene] = [new Predictor(session), new Scene(pack, map, () => {})];
    const updater = new SceneUpdater(scene, session);
    return {
      session,
      scene,
      predictor,
      up,
      down,
      /** The first player's hero, as this one sees it. */
      hero: () => scene.heroes.get(0),
      draw: () => updater.update(FRAME_MS, predictor.predictions.value),
      receive(patch) {
        const due = answers.splice(0);
        down.send(() => {
          decoder.decode(patch);
          session.revision.value++;
          for (const answer of due) answer();
        });
      },
      /** What it has sent never arrives. */
      dropLink() {
        up.queue.length = 0;
        session.status.value = 'reconnecting';
        for (const resolve of unanswered) resolve(refuse('unavailable'));
      },
    };
  });
  for (const player of players) player.draw();

  async function frame() {
    frames++;
    for (const { up } of players) up.flush();
    if (frames % (TICK_MS / FRAME_MS) === 0) match.tick();
    if (frames % (PATCH_MS / FRAME_MS) === 0) {
      const patch = takePatch();
      for (const player of players) player.receive(patch);
    }
    const { phase, speed } = match.state;
    // Like a client's clock, it runs smoothly and keeps near the server's.
    const step = phase === 'running' ? (speed * FRAME_MS) / TICK_MS : 0;
    tick += step * (1 + 0.1 * Math.sign(Math.trunc(match.world.data.tick - tick)));
    for (const { down } of players) down.flush();
    // An answer reaches the predictor through a promise.
    await Promise.resolve();
    for (const player of players) player.draw();
  }

  return {
    match,
    map,
    players,
    /** The first player's hero in the simulation. */
    pawn: () => heroOf(match.world, 0),
    /** Where the server has the first player's hero. */
    truth: () => positionAt(map, match.state.entities.get(String(heroOf(match.world, 0).id)), match.world.data.tick),
    /** Sends the first player's order as the game does, unless its own check refuses it. */
    order(order) {
      const { predictor } = players[0];
      return predictor.check(order) ?? predictor.send(order);
    },
    async play(ms, onFrame = () => {}) {
      for (let count = Math.round(ms / FRAME_MS); count > 0; count--) {
        await frame();
        onFrame();
      }
    },
  };
}
