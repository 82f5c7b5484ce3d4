import type { Level, Point } from '@holdline/shared/content/level';
import type { EnemyClass, UnitClass } from '@holdline/shared/content/pack';
import type { Animation } from '@holdline/shared/content/sprite';
import { animationMs, frameAt, frameAtMs, loopFrameAtMs } from '@holdline/shared/rules/animation';
import { positionAt, type Motion } from '@holdline/shared/rules/motion';
import { TICK_MS } from '@holdline/shared/rules/time';
import { decay } from '../common/easing.ts';
import { restingAnimation } from '../pictures/cells.ts';
import type { FrameClock } from './frame-clock.ts';

type Trajectory = Motion & Point & { route: string };

/** An animation that runs on match time, such as a swing. */
interface TimedAnimation {
  animation: Animation;
  startTick: number;
  durationTicks: number;
  /** The events of the frames before this one have been played. */
  nextFrame: number;
}

type Exit = 'death' | 'leak' | 'retreat';

const BLEND_MS = 220;
/** The minimum gap between flinches. Without it, an enemy under constant fire would never show its walk animation. */
const FLINCH_REST_MS = 600;
const FADE_MS = 350;
const CROWD_SPREAD = { x: 13, y: 14 };

/** The visual state of one defender or enemy. */
export class Actor {
  /** The drawn position of the feet. */
  x = 0;
  y = 0;
  facingRight = true;
  animation: Animation;
  frame = 0;
  timedAnimation: TimedAnimation | null = null;

  owner = -1;
  spot = -1;
  level = 1;
  rarity = 1;
  range = 0;
  /** Fractions of full health. After damage, the trail catches up slowly. */
  health = 1;
  healthTrail = 1;
  /** The ids of the statuses that it carries. */
  statuses: string[] = [];
  isStunned = false;
  skillActive = false;
  skillReadyTick = Infinity;

  bornMs = -Infinity;
  hitMs = -Infinity;
  exit: Exit | null = null;
  exitMs = 0;
  /** The last tick seen for each action's start, and for hits and heals. */
  readonly seenTicks = new Map<string, number>();
  /** How often each action's animation has begun, by tag. */
  readonly starts: Record<string, number> = {};

  private trajectory: Trajectory;
  private readonly error: Point = { x: 0, y: 0 };
  private readonly crowd: Point = { x: 0, y: 0 };
  private flinchMs = -Infinity;
  private loopMs: number;

  /** The id is negative until the server has confirmed a placement. */
  constructor(
    public id: number,
    readonly blueprint: UnitClass | EnemyClass,
    private readonly map: Level,
    { x, y, route, distance, motionTick, speed }: Trajectory,
  ) {
    this.trajectory = { x, y, route, distance, motionTick, speed };
    this.animation = restingAnimation(blueprint.sprite);
    this.loopMs = Math.abs(id) * 137;
    if (!('boss' in blueprint) || blueprint.boss) return;
    // Irrational multiples spread consecutive ids evenly, so that enemies on one point are drawn apart.
    this.crowd.x = (((id * 0.7548777) % 1) * 2 - 1) * CROWD_SPREAD.x;
    this.crowd.y = (((id * 0.381966) % 1) * 2 - 1) * CROWD_SPREAD.y;
  }

  get isEnemy(): boolean {
    return 'boss' in this.blueprint;
  }

  get isBoss(): boolean {
    return 'boss' in this.blueprint && this.blueprint.boss;
  }

  get isWalking(): boolean {
    return this.trajectory.speed > 0;
  }

  /** The length of the exit animation, including the fade. */
  get exitLengthMs(): number {
    const { death } = this.blueprint.sprite.animations;
    return FADE_MS + (this.exit === 'death' && death ? animationMs(death) : 0);
  }

  /** 1 until the actor fades out at the end of its exit. */
  opacity(nowMs: number): number {
    return this.exit ? Math.min(Math.max((this.exitMs + this.exitLengthMs - nowMs) / FADE_MS, 0), 1) : 1;
  }

  /** Sets a new trajectory. The difference from the old position is smoothed out over the next frames. */
  setTrajectory({ x, y, route, distance, motionTick, speed }: Trajectory, tick: number): void {
    const old = this.trajectory;
    if (distance === old.distance && motionTick === old.motionTick && speed === old.speed && x === old.x && y === old.y)
      return;
    this.trajectory = { x, y, route, distance, motionTick, speed };
    const [before, after] = [positionAt(this.map, old, tick), positionAt(this.map, this.trajectory, tick)];
    this.error.x += before.x - after.x;
    this.error.y += before.y - after.y;
  }

  countStart(tag: string): void {
    this.starts[tag] = (this.starts[tag] ?? 0) + 1;
  }

  hit(nowMs: number): void {
    const { damage } = this.blueprint.sprite.animations;
    this.hitMs = nowMs;
    if (damage && !this.timedAnimation && nowMs - this.flinchMs > animationMs(damage) + FLINCH_REST_MS)
      this.flinchMs = nowMs;
  }

  leave(exit: Exit, nowMs: number): void {
    this.exit = exit;
    this.exitMs = nowMs;
  }

  place(tick: number): void {
    const { x, y } = positionAt(this.map, this.trajectory, tick);
    this.x = x + this.error.x + this.crowd.x;
    this.y = y + this.error.y + this.crowd.y;
  }

  update(clock: FrameClock): void {
    if (this.timedAnimation && clock.tick >= this.timedAnimation.startTick + this.timedAnimation.durationTicks)
      this.timedAnimation = null;
    if (this.exit !== 'death') this.move(clock);
    if (clock.nowMs - this.hitMs > 250)
      this.healthTrail -= (this.healthTrail - this.health) * (1 - decay(clock.stepMs, 150));
    this.pose(clock);
  }

  private move({ tick, stepMs }: FrameClock): void {
    const left = decay(stepMs, BLEND_MS);
    this.error.x *= left;
    this.error.y *= left;
    this.place(tick);
    if (!this.isWalking) return;
    const heading = positionAt(this.map, this.trajectory, tick + 1).x - (this.x - this.error.x - this.crowd.x);
    if (Math.abs(heading) > 1e-6) this.facingRight = heading > 0;
  }

  private pose({ tick, nowMs, stepMs, stepTicks }: FrameClock): void {
    const { blueprint, timedAnimation } = this;
    const { death, damage, walk } = blueprint.sprite.animations;
    if (this.exit === 'death') {
      if (death) this.show(death, frameAtMs(death, nowMs - this.exitMs));
    } else if (timedAnimation) {
      this.show(
        timedAnimation.animation,
        frameAt(timedAnimation.animation, tick - timedAnimation.startTick, timedAnimation.durationTicks),
      );
    } else if (damage && nowMs - this.flinchMs < animationMs(damage)) {
      this.show(damage, frameAtMs(damage, nowMs - this.flinchMs));
    } else {
      const loop = this.isWalking && walk ? walk : restingAnimation(blueprint.sprite);
      // The walk animation runs at the actor's real speed, so it follows sprints, slows and pauses.
      if (this.isWalking && 'speed' in blueprint)
        this.loopMs += (stepTicks * TICK_MS * this.trajectory.speed) / (blueprint.speed || 1);
      else if (!this.isStunned) this.loopMs += stepMs;
      this.show(loop, loopFrameAtMs(loop, this.loopMs));
    }
  }

  private show(animation: Animation, frame: number): void {
    this.animation = animation;
    this.frame = frame;
  }
}
