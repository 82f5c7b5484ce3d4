import type { Level, Point } from '@holdline/shared/content/level';
import type { HeroClass, Pack } from '@holdline/shared/content/pack';
import { frameAtMs } from '@holdline/shared/rules/animation';
import { distanceBetween, pointOnRay, rayToward } from '@holdline/shared/rules/geometry';
import { toSeconds } from '@holdline/shared/rules/time';
import type { EntityState } from '@holdline/shared/state/entity-state';
import { HeroWalk, ROUNDING_PX } from '../../prediction/hero-walk.ts';
import { walkReportOf } from '../../prediction/walk-report.ts';
import { Actor } from './actor.ts';
import type { FrameClock } from './frame-clock.ts';

/** A hero's time on the ground. */
export interface Fall {
  /** When its `death` animation began. */
  startMs: number;
  downTick: number;
  returnTick: number;
  /** Set while a teammate's hero stands by it. */
  raisedTick: number | undefined;
}

/** Stepping aside uses up to this share of its pace, so that it adds nothing to the most that it moves in a frame. */
const SIDESTEP_SHARE = 0.3;
/** It doesn't turn round for a road that runs nearly straight up or down. */
const MIN_TURN = 0.1;
export const TRAIL_TICKS = 6;

/** The visual state of a hero. It is drawn where its `walk` has it, and it stays on the field when it falls. */
export class HeroActor extends Actor {
  readonly walk: HeroWalk;
  fall: Fall | null = null;
  /** What `crowd` is easing toward. */
  wantedCrowd: Point = { x: 0, y: 0 };
  /** Where it has just dashed or sprinted, oldest first. */
  readonly trail: (Point & { tick: number; isDash: boolean })[] = [];
  /** The pace that bounded its last step, in pixels a second. */
  pace = 0;
  private isMoving = false;

  constructor(pack: Pack, heroClass: HeroClass, level: Level, entity: EntityState, tick: number) {
    super(entity.id, heroClass, level, entity);
    this.walk = new HeroWalk(level, pack.rules, walkReportOf(pack, entity), tick);
  }

  override get isWalking(): boolean {
    return this.isMoving;
  }

  override place(): void {
    const { x, y } = this.walk.position;
    this.x = x + this.crowd.x;
    this.y = y + this.crowd.y;
  }

  protected override get speed(): number {
    return this.pace;
  }

  protected override move({ tick, stepTicks, jumped }: FrameClock): void {
    const { walk, trail } = this;
    const isDash = walk.isDashing;
    this.pace = walk.pace;
    const spentPx = this.sidestep(jumped ? Infinity : SIDESTEP_SHARE * this.pace * toSeconds(stepTicks));
    const wasUnderWay = walk.isUnderWay;
    const stepPx = walk.advance(tick, stepTicks, spentPx);
    // In a pause it stays in mid-stride.
    if (stepTicks > 0) this.isMoving = !this.fall && (stepPx > ROUNDING_PX || (stepPx > 0 && wasUnderWay));
    this.place();
    while (trail[0] && tick - trail[0].tick > TRAIL_TICKS) trail.shift();
    if (!this.isMoving || stepPx === 0) return;
    const { dx } = walk.position;
    if (Math.abs(dx) > MIN_TURN && !this.timedAnimation) this.facingRight = dx > 0;
    if (isDash || walk.isSprinting) trail.push({ x: this.x, y: this.y, tick, isDash });
  }

  protected override pose(clock: FrameClock): void {
    const { death } = this.blueprint.sprite.animations;
    // A swing is cut off by a walk, which its player sees before the server says so. A cast goes on.
    if (this.isMoving && this.timedAnimation?.nextFrame !== Infinity) this.timedAnimation = null;
    if (!this.fall) super.pose(clock);
    else if (death) this.show(death, frameAtMs(death, clock.nowMs - this.fall.startMs));
  }

  /** Returns how far it moved. */
  private sidestep(mostPx: number): number {
    const { crowd, wantedCrowd } = this;
    const gap = distanceBetween(crowd, wantedCrowd);
    this.crowd = gap <= mostPx ? wantedCrowd : pointOnRay(rayToward(crowd, wantedCrowd), mostPx);
    return Math.min(gap, mostPx);
  }
}
