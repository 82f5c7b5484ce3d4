import type { Level, Point } from '@holdline/shared/content/level';
import type { Rules } from '@holdline/shared/content/rules';
import { findWay } from '@holdline/shared/rules/find-way';
import { distanceBetween } from '@holdline/shared/rules/geometry';
import { dashTicks, dashWay, heroSpeed } from '@holdline/shared/rules/heroes';
import { walkedAt } from '@holdline/shared/rules/motion';
import { pointAlong, type Route, type RoutePoint } from '@holdline/shared/rules/route';
import { toSeconds } from '@holdline/shared/rules/time';
import { wayOfHero } from '@holdline/shared/rules/way';
import type { HeroOrder } from './prediction.ts';
import { standingAt, Track } from './track.ts';
import type { WalkReport } from './walk-report.ts';

/** How far a hero may be drawn ahead of the server. Its own player sees it ahead by the time that an order travels. */
const MAX_LEAD_TICKS = 8;
/** A walk that wasn't predicted is drawn this late, so that the news of its next turn comes before the turn is due. */
const NEWS_DELAY_TICKS = 4;
/** A shorter distance comes from the rounding in a way's key, and is no step. */
export const ROUNDING_PX = 0.25;

/**
 * Where a hero is drawn. News and predictions never move it: they only change the track that it walks, at the pace that
 * the rules give it. So it can't jump or slide, and being early or late only makes it arrive early or late.
 */
export class HeroWalk {
  track: Track;
  private report: WalkReport;
  /** The orders that have no answer yet, by the id of their prediction. */
  private readonly pending = new Map<number, HeroOrder>();
  /** The server's way or place that the track leads along, or null if the track is a prediction. */
  private followed: string | null = null;
  private dashTicksLeft = 0;
  /** The order whose dash has been shown, until the server reports or refuses it. */
  private unconfirmedDash: number | null = null;
  private setsOffTick = -Infinity;

  constructor(
    private readonly level: Level,
    private readonly rules: Rules,
    report: WalkReport,
    tick: number,
  ) {
    this.report = report;
    this.track = this.jumpToServer(tick);
  }

  get position(): RoutePoint {
    return this.track.pointAt(this.track.along);
  }

  /** Where it will come to stand. */
  get goal(): Point {
    return this.track.pointAt(Infinity);
  }

  get isUnderWay(): boolean {
    return this.track.left > ROUNDING_PX;
  }

  get isDashing(): boolean {
    return this.dashTicksLeft > 0;
  }

  get isSprinting(): boolean {
    let { sprints } = this.report;
    for (const order of this.pending.values()) if (order.kind === 'sprint') sprints = order.on;
    return sprints;
  }

  /** In pixels a second. It never goes faster than this. */
  get pace(): number {
    return this.paceOf(this.isDashing);
  }

  predict(id: number, order: HeroOrder, facingRight: boolean): void {
    const { level, rules, position } = this;
    this.pending.set(id, order);
    if (order.kind === 'move') this.steer(findWay(level, rules.blockRadius, position, order));
    if (order.kind !== 'dash') return;
    const aim = order.x === undefined || order.y === undefined ? null : { x: order.x, y: order.y };
    if (aim || !this.isUnderWay) this.steer(dashWay(level, rules, { ...position, facingRight }, aim));
    this.unconfirmedDash = id;
    this.beginDash();
  }

  /** Call it when an order is answered or lost. If it was accepted, the last report shows it. */
  settle(id: number): void {
    this.pending.delete(id);
    if (this.unconfirmedDash !== id) return;
    this.unconfirmedDash = null;
    this.dashTicksLeft = 0;
  }

  /** Returns true if the report tells of a dash that has not been shown. */
  hear(report: WalkReport, tick: number): boolean {
    const before = this.report;
    this.report = report;
    if (report.isDown) this.dashTicksLeft = 0;
    // Returning at the keep is the one move that isn't walked.
    if (before.isDown && !report.isDown && distanceBetween(before, report) > ROUNDING_PX)
      this.track = this.jumpToServer(tick);
    if (report.moveTick !== before.moveTick && !this.isUnderWay && !this.isPredicting)
      this.setsOffTick = report.moveTick + NEWS_DELAY_TICKS;
    if (report.dashTick === before.dashTick) return false;
    const isNews = this.unconfirmedDash === null;
    this.unconfirmedDash = null;
    if (isNews) this.beginDash();
    return isNews;
  }

  /** Walks for the `stepTicks` that end at `tick`, less `spentPx`. Returns how far it went. */
  advance(tick: number, stepTicks: number, spentPx = 0): number {
    if (!this.isPredicting) this.followServer();
    const { track } = this;
    const ticks = Math.max(Math.min(stepTicks, tick - this.setsOffTick), 0);
    const dashing = Math.min(ticks, this.dashTicksLeft);
    const reach = this.paceOf(true) * toSeconds(dashing) + this.paceOf(false) * toSeconds(ticks - dashing) - spentPx;
    const from = track.along;
    track.along = Math.max(Math.min(from + reach, this.limitAt(tick), track.way.length), from);
    this.dashTicksLeft = track.left > 0 ? this.dashTicksLeft - dashing : 0;
    return track.along - from;
  }

  /** The state says nothing of the newest way until the last order that changes it is answered. */
  private get isPredicting(): boolean {
    return !this.report.isDown && [...this.pending.values()].some(({ kind }) => kind !== 'sprint');
  }

  private paceOf(dashes: boolean): number {
    return heroSpeed(this.rules.hero, this.report.moveSpeed, { sprints: this.isSprinting, dashes });
  }

  /** A hero that is too far ahead, as after a stun that it heard of late, waits there for the server. */
  private limitAt(tick: number): number {
    const { report, track } = this;
    if (this.isPredicting) return report.isHeld ? track.along : Infinity;
    return report.way ? walkedAt(report, tick + MAX_LEAD_TICKS) : Infinity;
  }

  private beginDash(): void {
    this.dashTicksLeft = dashTicks(this.rules.hero);
    this.setsOffTick = -Infinity;
  }

  private steer(way: Route): void {
    this.track = new Track(this.level, this.rules.blockRadius, this.position, way);
    this.followed = null;
    this.setsOffTick = -Infinity;
  }

  private get serverWay(): Route {
    return wayOfHero(this.level, this.report) ?? standingAt(this.report);
  }

  private followServer(): void {
    const { way, x, y } = this.report;
    const key = `${x} ${y} ${way}`;
    if (key === this.followed) return;
    this.followed = key;
    this.track = new Track(this.level, this.rules.blockRadius, this.position, this.serverWay);
  }

  private jumpToServer(tick: number): Track {
    const { serverWay } = this;
    this.followed = null;
    return new Track(this.level, this.rules.blockRadius, pointAlong(serverWay, walkedAt(this.report, tick)), serverWay);
  }
}
