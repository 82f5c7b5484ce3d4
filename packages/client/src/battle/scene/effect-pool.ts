import type { Point } from '@holdline/shared/content/level';
import { lookup, type Pack } from '@holdline/shared/content/pack';
import type { Sprite } from '@holdline/shared/content/sprite';
import { animationMs } from '@holdline/shared/rules/animation';
import { Colour } from '../common/palette.ts';
import { restingAnimation } from '../pictures/cells.ts';
import type { Actor } from './actor.ts';
import type { FrameClock } from './frame-clock.ts';

/**
 * - `visual`: the pack's picture, or a burst of `radius` if it has none.
 * - `wave`: a circle that spreads to `radius`.
 * - `sparks`: bits that fly out to `radius`.
 * - `number`: rising `text`; `radius` is its height.
 * - `ping`: a seat's marker.
 */
type EffectKind = 'visual' | 'wave' | 'sparks' | 'number' | 'ping';

export class Effect {
  kind: EffectKind = 'wave';
  x = 0;
  y = 0;
  startMs = 0;
  lengthMs = 0;
  colour: number = Colour.white;
  radius = 0;
  text = '';
  /** The damage or healing that a number over an actor shows. */
  amount = 0;
  seat = -1;
  sprite: Sprite | undefined;
  /** The actor that the effect follows. A number starts above its head. */
  actor: Actor | null = null;
  /** The id of the prediction that created the effect, or 0. */
  predictionId = 0;
  /** Differs from one effect to the next, to vary their looks. */
  serial = 0;
}

const MAX_EFFECTS = 240;
/** Above this many effects, the purely decorative ones are skipped. */
const BUSY_EFFECTS = 120;
const BURST_MS = 400;
const NUMBER_MS = 850;
/** Amounts that arrive within this time are summed, because their numbers would overlap. */
const MERGE_MS = 260;
/** A number is skipped if another actor's number has just appeared within this distance. */
const CROWD_PIXELS = 44;
const PING_MS = 2400;

function formatAmount(amount: number): string {
  return amount >= 10_000 ? `${Math.round(amount / 1000)}k` : String(Math.max(Math.round(amount), 1));
}

/** A pool of short-lived visual effects. */
export class EffectPool {
  readonly active: Effect[] = [];
  /** The number of effects created so far. */
  total = 0;
  /** While this is a prediction's id, new effects belong to it. */
  predictionId = 0;
  shakeMs = -Infinity;
  shakePixels = 0;
  private readonly spare: Effect[] = [];

  constructor(
    private readonly pack: Pack,
    private readonly clock: FrameClock,
  ) {}

  get isBusy(): boolean {
    return this.active.length >= BUSY_EFFECTS;
  }

  visual(id: string | null, at: Point, colour: number, radius: number): Effect {
    const sprite = id === null ? undefined : lookup(this.pack.visuals, id);
    const animation = sprite?.image ? restingAnimation(sprite) : null;
    const effect = this.add('visual', at, colour, radius, animation ? animationMs(animation) : BURST_MS);
    effect.sprite = sprite;
    return effect;
  }

  visualOn(id: string | null, actor: Actor, colour: number): void {
    this.visual(id, actor, colour, 36).actor = actor;
  }

  wave(at: Point, colour: number, radius: number): void {
    this.add('wave', at, colour, radius, BURST_MS + radius);
  }

  sparks(at: Point, colour: number, radius: number): void {
    this.add('sparks', at, colour, radius, BURST_MS + radius * 2);
  }

  number(text: string, at: Point, colour: number, height: number): Effect {
    const effect = this.add('number', at, colour, height, NUMBER_MS + height * 8);
    effect.text = text;
    return effect;
  }

  /** A number over an actor's head, which is larger for a larger amount. */
  amountOn(actor: Actor, sign: string, amount: number, colour: number): void {
    const recent = this.active.findLast(
      (effect) => effect.actor === actor && effect.kind === 'number' && effect.colour === colour,
    );
    const merges = recent !== undefined && this.clock.nowMs - recent.startMs < MERGE_MS;
    if (!merges && this.active.some((other) => this.isInTheWay(other, actor))) return;
    const effect = merges ? recent : this.number('', actor, colour, 20);
    effect.actor = actor;
    effect.amount = amount + (merges ? recent.amount : 0);
    effect.text = sign + formatAmount(effect.amount);
    effect.radius = Math.min(14 + Math.sqrt(effect.amount) * 0.6, 29);
  }

  ping(seat: number, at: Point, colour: number): void {
    this.add('ping', at, colour, 0, PING_MS).seat = seat;
  }

  shake(pixels: number): void {
    this.shakeMs = this.clock.nowMs;
    this.shakePixels = pixels;
  }

  /** Removes the matching effects, and returns them to the pool. */
  remove(isDone: (effect: Effect) => boolean): void {
    let kept = 0;
    for (const effect of this.active) {
      if (isDone(effect)) this.spare.push(effect);
      else this.active[kept++] = effect;
    }
    this.active.length = kept;
  }

  private isInTheWay({ kind, actor, startMs }: Effect, of: Actor): boolean {
    if (kind !== 'number' || !actor || actor === of || actor.isEnemy !== of.isEnemy) return false;
    return this.clock.nowMs - startMs < MERGE_MS && Math.hypot(actor.x - of.x, actor.y - of.y) < CROWD_PIXELS;
  }

  private add(kind: EffectKind, { x, y }: Point, colour: number, radius: number, lengthMs: number): Effect {
    const effect = (this.active.length >= MAX_EFFECTS ? this.active.shift() : this.spare.pop()) ?? new Effect();
    Object.assign(effect, { kind, x, y, colour, radius, lengthMs, actor: null, sprite: undefined, text: '' });
    effect.startMs = this.clock.nowMs;
    effect.predictionId = this.predictionId;
    effect.serial = this.total++;
    this.active.push(effect);
    return effect;
  }
}
