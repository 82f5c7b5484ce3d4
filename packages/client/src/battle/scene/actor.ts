import type { Level, Point } from '@holdline/shared/content/level';
import type { EnemyClass, UnitClass } from '@holdline/shared/content/pack';
import type { Animation } from '@holdline/shared/content/sprite';
import { animationMs, frameAt, frameAtMs, loopFrameAtMs } from '@holdline/shared/rules/animation';
import { distanceAt, type Motion } from '@holdline/shared/rules/motion';
import { clamp } from '@holdline/shared/rules/numbers';
import { pointAlong, routeOf, type Route } from '@holdline/shared/rules/route';
import { TICK_MS } from '@holdline/shared/rules/time';
import { decay } from '../common/easing.ts';
import { restingAnimation } from '../pictures/cells.ts';
import type { FrameClock } from './frame-clock.ts';
import type { Warning } from './signals.ts';

type Trajectory = Motion & Point & { route: string };

/** An animation that runs on match time, such as a swing. */
interface TimedAnimation {
  animation: Animation;
  startTick: number;
  durationTicks: number;
  /** The events of the frames before this one have been played. */
  nextFrame: number;
}

type Exit = 'death' | 'leak' | 'retreat' | 'vanish';

const BLEND_MS = 220;
/** The minimum gap between flinches. Without it, an enemy under constant fire would never show its walk animation. */
const FLINCH_REST_MS = 600;
const FADE_MS = 350;
const FLIGHT_HEIGHT = 46;
const CLIMB_MS = 130;
const LEAP_MS = 380;

/** The visual state of one defender or enemy. */
export class Actor {
  /** The drawn position on the ground. */
  x = 0;
  y = 0;
  /** How far above the ground the feet are. */
  lift = 0;
  /** How far the drawn position is from the true one, to tell a crowd apart. */
  crowd: Point = { x: 0, y: 0 };
  facingRight = true;
  animation: Animation;
  frame = 0;
  timedAnimation: TimedAnimation | null = null;

  owner = -1;
  spot = -1;
  /** A defender that was summoned and not placed. */
  isSummon = false;
  /** In a throng, an enemy that is far back in the queue is drawn with its body and its bar alone. */
  isPlain = false;
  level = 1;
  rarity = 1;
  range = 0;
  /** Fractions of full health. After damage, the trail catches up slowly. */
  health = 1;
  healthTrail = 1;
  shield = 0;
  /** The ids of the statuses that it carries, and the stacks of each. */
  statuses: string[] = [];
  stacks: number[] = [];
  tags: string[] = [];
  /** The tags of its running actions and statuses, from which `tags` follow. Null until it has been synced. */
  running: string[] | null = null;
  isStunned = false;
  isFlying = false;
  isInvulnerable = false;
  /** A hidden figure is `exposed` while it is revealed or in a block. */
  stealth: 'hidden' | 'exposed' | null = null;
  bornTick = 0;
  expiresTick = Infinity;
  skillActive = false;
  skillReadyTick = Infinity;
  autoSkill = false;
  readonly warnings: Warning[] = [];
  /** Where each of its signalled actions was last aimed, by tag. */
  readonly aims = new Map<string, Point>();

  /** The scene's `syncs` when it was last in the state. */
  syncedAt = 0;

  bornMs = -Infinity;
  hitMs = -Infinity;
  absorbedMs = -Infinity;
  pushedMs = -Infinity;
  promotedMs = -Infinity;
  /** When its action's name was last shown, by that name. */
  readonly labelledMs = new Map<string, number>();
  exit: Exit | null = null;
  exitMs = 0;
  /** The last tick seen for each action's start, and for hits and heals. */
  readonly seenTicks = new Map<string, number>();
  /** How often each action's animation has begun, by tag. */
  readonly starts: Record<string, number> = {};

  private trajectory: Trajectory;
  private route: Route | null;
  /** The x of its direction along the route. */
  private heading = 0;
  /** How far along its route it is drawn ahead of its true place. */
  private error = 0;
  private leap: (Point & { startMs: number }) | null = null;
  private flinchMs = -Infinity;
  private loopMs: number;

  readonly isEnemy: boolean;
  readonly isBoss: boolean;

  /** The id is negative until the server has confirmed a placement. */
  constructor(
    public id: number,
    public blueprint: UnitClass | EnemyClass,
    private readonly map: Level,
    { x, y, route, distance, motionTick, speed }: Trajectory,
  ) {
    this.isEnemy = 'boss' in blueprint;
    this.isBoss = 'boss' in blueprint && blueprint.boss;
    this.trajectory = { x, y, route, distance, motionTick, speed };
    this.route = route === '' ? null : routeOf(map, route);
    this.animation = restingAnimation(blueprint.sprite);
    this.loopMs = Math.abs(id) * 137;
  }

  /** The drawn position of the feet. */
  get body(): Point {
    return { x: this.x, y: this.y - this.lift };
  }

  get isWalking(): boolean {
    return this.trajectory.speed > 0;
  }

  /** A trap has no other way to go than to vanish, so its `death` animation is its snap. */
  get playsDeath(): boolean {
    return this.exit === 'death' || (this.exit === 'vanish' && this.isSummon && this.blueprint.atk === 0);
  }

  /** The length of the exit animation, including the fade. */
  get exitLengthMs(): number {
    const { death } = this.blueprint.sprite.animations;
    return FADE_MS + (this.playsDeath && death ? animationMs(death) : 0);
  }

  /** 1 until the actor fades out at the end of its exit. */
  opacity(nowMs: number): number {
    return this.exit ? clamp((this.exitMs + this.exitLengthMs - nowMs) / FADE_MS) : 1;
  }

  /** Sets a new trajectory. It slides there along the road over the next frames, after a push as after late news. */
  setTrajectory({ x, y, route, distance, motionTick, speed }: Trajectory, tick: number): void {
    const old = this.trajectory;
    if (distance === old.distance && motionTick === old.motionTick && speed === old.speed && x === old.x && y === old.y)
      return;
    this.trajectory = { x, y, route, distance, motionTick, speed };
    if (route !== old.route) this.route = route === '' ? null : routeOf(this.map, route);
    this.error += distanceAt(old, tick) - distanceAt(this.trajectory, tick);
  }

  /** Takes the looks of another class. */
  become(blueprint: UnitClass | EnemyClass): void {
    this.blueprint = blueprint;
    this.animation = restingAnimation(blueprint.sprite);
    this.frame = 0;
    this.timedAnimation = this.running = null;
  }

  leapFrom({ x, y }: Point, nowMs: number): void {
    this.leap = { x, y, startMs: nowMs };
  }

  /** From 0 to 1 as a summon leaps from its summoner, and 1 for any other. */
  leapFraction(nowMs: number): number {
    return this.leap ? clamp((nowMs - this.leap.startMs) / LEAP_MS) : 1;
  }

  /** Puts it at once at the height that it should have. */
  settle(): void {
    this.lift = this.isFlying && this.exit !== 'death' ? FLIGHT_HEIGHT : 0;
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
    const { route, trajectory, error } = this;
    const at = route && pointAlong(route, distanceAt(trajectory, tick) + error);
    this.x = (at ?? trajectory).x + this.crowd.x;
    this.y = (at ?? trajectory).y + this.crowd.y;
    this.heading = at?.dx ?? 0;
  }

  update(clock: FrameClock): void {
    if (this.timedAnimation && clock.tick >= this.timedAnimation.startTick + this.timedAnimation.durationTicks)
      this.timedAnimation = null;
    if (this.exit !== 'death') this.move(clock);
    const { lift } = this;
    this.settle();
    if (Math.abs(lift - this.lift) > 0.01) this.lift += (lift - this.lift) * decay(clock.stepMs, CLIMB_MS);
    if (clock.nowMs - this.hitMs > 250 && this.healthTrail !== this.health)
      this.healthTrail -= (this.healthTrail - this.health) * (1 - decay(clock.stepMs, 150));
    this.pose(clock);
  }

  /** In pixels a second. */
  protected get speed(): number {
    return this.trajectory.speed;
  }

  protected move({ tick, stepMs, nowMs }: FrameClock): void {
    this.error = Math.abs(this.error) < 0.01 ? 0 : this.error * decay(stepMs, BLEND_MS);
    this.place(tick);
    if (this.isWalking && Math.abs(this.heading) > 1e-6) this.facingRight = this.heading > 0;
    if (!this.leap) return;
    const left = 1 - this.leapFraction(nowMs);
    this.x += (this.leap.x - this.x) * left;
    this.y += (this.leap.y - this.y) * left;
    if (left === 0) this.leap = null;
  }

  protected pose({ tick, nowMs, stepMs, stepTicks }: FrameClock): void {
    const { blueprint, timedAnimation } = this;
    const { death, damage, walk, fly } = blueprint.sprite.animations;
    if (this.playsDeath) {
      if (death) this.show(death, frameAtMs(death, nowMs - this.exitMs));
    } else if (timedAnimation) {
      this.show(
        timedAnimation.animation,
        frameAt(timedAnimation.animation, tick - timedAnimation.startTick, timedAnimation.durationTicks),
      );
    } else if (damage && nowMs - this.flinchMs < animationMs(damage)) {
      this.show(damage, frameAtMs(damage, nowMs - this.flinchMs));
    } else {
      const loop = (this.isFlying && fly) || (this.isWalking && walk) || restingAnimation(blueprint.sprite);
      // The walk animation runs at the actor's real speed, so it follows sprints, slows and pauses.
      if (this.isWalking && 'speed' in blueprint)
        this.loopMs += (stepTicks * TICK_MS * this.speed) / (blueprint.speed || 1);
      else if (!this.isStunned) this.loopMs += stepMs;
      this.show(loop, loopFrameAtMs(loop, this.loopMs));
    }
  }

  protected show(animation: Animation, frame: number): void {
    this.animation = animation;
    this.frame = frame;
  }
}
