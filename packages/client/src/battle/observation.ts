import type { Point } from '@holdline/shared/content/level';
import type { Actor } from './scene/actor.ts';
import type { Scene } from './scene/scene.ts';

type ObservedActor = Pick<
  Actor,
  | 'id'
  | 'x'
  | 'y'
  | 'owner'
  | 'spot'
  | 'frame'
  | 'facingRight'
  | 'exit'
  | 'statuses'
  | 'starts'
  | 'stacks'
  | 'lift'
  | 'stealth'
  | 'shield'
  | 'isInvulnerable'
> & {
  class: string;
  animation: string | undefined;
  client: Point;
};

/** A copy of what the last frame showed. The canvas's `observe()` returns it, for tests and benchmarks. */
export interface Observation {
  renderer: 'webgl' | 'canvas';
  frames: number;
  tick: number;
  /** The time that the last frame spent in this project's code, without Phaser's rendering. */
  updateMs: number;
  /** How many pictures it drew. */
  pictures: number;
  actors: ObservedActor[];
  /** `x` and `y` are on the road, and `pace` is the most that it could walk in a second of the last frame. */
  heroes: { id: number; seat: number; x: number; y: number; pace: number; isWalking: boolean; isDown: boolean }[];
  spots: { id: number; kind: string; client: Point }[];
  /** The signalled actions that have yet to land. */
  warnings: { tag: string; x: number; y: number; landTick: number; blows: number }[];
  projectiles: number;
  effects: { kind: string; text: string; x: number; y: number }[];
  /** The number of effects created so far. */
  effectsTotal: number;
  /** The ids of the predictions that are drawn and unconfirmed. */
  predictions: number[];
  /** How often each power has been shown, by `seat tag`. */
  powerStarts: Record<string, number>;
  charging: number[];
}

export function observeScene(
  scene: Scene,
  toClient: (map: Point) => Point,
): Omit<Observation, 'renderer' | 'frames' | 'updateMs' | 'pictures'> {
  const actors = [...scene.actors.values()].map((actor) => {
    const { id, x, y, owner, spot, frame, facingRight, exit, statuses, starts, blueprint } = actor;
    const { stacks, lift, stealth, shield, isInvulnerable } = actor;
    const animation = Object.entries(blueprint.sprite.animations).find(([, shown]) => shown === actor.animation)?.[0];
    return {
      id,
      x,
      y,
      owner,
      spot,
      frame,
      facingRight,
      exit,
      statuses,
      starts,
      stacks,
      lift,
      stealth,
      shield,
      isInvulnerable,
      animation,
      class: blueprint.id,
      client: toClient(actor.body),
    };
  });
  return structuredClone({
    tick: scene.clock.tick,
    actors,
    heroes: [...scene.heroes].map(([seat, { id, walk, pace, isWalking, fall }]) => {
      const { x, y } = walk.position;
      return { id, seat, x, y, pace, isWalking, isDown: fall !== null };
    }),
    spots: scene.level.spots.map((spot) => ({ id: spot.id, kind: spot.kind, client: toClient(spot) })),
    warnings: scene.warnings.map(({ ability: { tag }, x, y, landTick, blows }) => ({ tag, x, y, landTick, blows })),
    projectiles: [...scene.flights.values()].filter(({ height }) => height >= 0).length,
    effects: scene.effects.active.map(({ kind, text, x, y }) => ({ kind, text, x, y })),
    effectsTotal: scene.effects.total,
    predictions: scene.pendingPredictions.map(({ prediction }) => prediction),
    powerStarts: scene.powerStarts,
    charging: [...scene.charges.keys()],
  });
}
