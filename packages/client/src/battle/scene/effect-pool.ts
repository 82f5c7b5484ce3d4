import type { Point } from '@holdline/shared/content/level';
import { lookup, type Pack } from '@holdline/shared/content/pack';
import type { Sprite } from '@holdline/shared/content/sprite';
import type { PingKind } from '@holdline/shared/protocol/constants';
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
 * - `area`: a circle of `radius` that lights up.
 * - `coins`: a coin that rises with `text`.
 * - `label`: the name `text` over an actor; `radius` is its height.
 * - `notice`: the words `text` under a place.
 * - `lightning`, `beam`, `skid`: a link from `source` at x, y to `actor` at `to`.
 * - `ping`: a seat's marker, which `says` what it is for unless it is a plain one.
 */
type EffectKind = 'visual' | 'wave' | 'sparks' | 'number' | 'area' | 'coins' | 'label' | 'notice' | LinkKind | 'ping';
type LinkKind = 'lightning' | 'beam' | 'skid';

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
  /** How many lines it is moved, to clear other text. */
  row = 0;
  seat = -1;
  says: PingKind | undefined;
  sprite: Sprite | undefined;
  /** The actor that the effect follows. A number starts above its head. */
  actor: Actor | null = null;
  source: Actor | null = null;
  /** The actor whose number is at the foot of this one's pile. Rows count from its head, as heads differ in height. */
  pileOn: Actor | null = null;
  readonly to: Point = { x: 0, y: 0 };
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
/** A heavy blow's number goes above such numbers instead, in a pile of at most this many. */
const MAX_PILE = 3;
/** Its digits are taller than a row. */
const PILE_ROWS = 1.3;
/** More numbers than this around one place would hide the fight. A heavy blow's pile may come on top of them. */
const MAX_NEARBY = 4;
const NEARBY_PIXELS = 120;
const PING_MS = 2400;
const NOTICE_MS = 4000;
const LINK_MS = 460;
const HOP_MS = 55;
const COINS_MS = 1300;
const LABEL_MS = 1400;
/** An actor shows one name no more often than this, and the field holds few names at once. */
const LABEL_REST_MS = 6000;
const MAX_LABELS = 4;
const LABEL_PIXELS = 110;

function formatAmount(amount: number): string {
  return amount >= 10_000 ? `${Math.round(amount / 1000)}k` : String(Math.max(Math.round(amount), 1));
}

/** Credits come in fractions. */
function formatCredits(amount: number): string {
  return `+${amount < 10 ? Number(amount.toFixed(amount < 0.1 ? 2 : 1)) : formatAmount(amount)}`;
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

  area(at: Point, colour: number, radius: number): void {
    this.add('area', at, colour, radius, BURST_MS + radius);
  }

  /** Each hop of a chain starts a little after the one before. */
  link(kind: LinkKind, from: Point, to: Point, colour: number, hop: number): Effect {
    const effect = this.add(kind, from, colour, 0, LINK_MS);
    Object.assign(effect.to, { x: to.x, y: to.y });
    effect.startMs += Math.min(hop, 8) * HOP_MS;
    return effect;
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
  amountOn(actor: Actor, sign: string, amount: number, colour: number, isHeavy = false): void {
    const fresh = this.active.filter(
      (effect) => effect.actor === actor && effect.kind === 'number' && this.isFresh(effect),
    );
    const recent = fresh.findLast((effect) => effect.colour === colour);
    const inTheWay = recent ? [] : this.active.filter((other) => this.isInTheWay(other, actor));
    if (inTheWay.length >= (isHeavy ? MAX_PILE : 1)) return;
    if (!recent && this.numbersNear(actor) >= MAX_NEARBY + (isHeavy ? MAX_PILE : 0)) return;
    const effect = recent ?? this.number('', actor, colour, 20);
    effect.actor = actor;
    const below = inTheWay.at(-1);
    if (below) Object.assign(effect, { pileOn: below.pileOn ?? below.actor, y: below.y, row: below.row + PILE_ROWS });
    effect.amount = amount + (recent?.amount ?? 0);
    // Other numbers make way, but for healing, which has a lane of its own.
    if (!recent && sign !== '+') for (const other of fresh) if (!other.text.startsWith('+')) other.row++;
    effect.text = sign + formatAmount(effect.amount);
    effect.radius = Math.min(14 + Math.sqrt(effect.amount) * 0.6, 29);
  }

  /** Shows credits, or merges them into those that have just appeared nearby. Returns true if they are new. */
  coins(at: Point, amount: number, merge: (shown: number, added: number) => number): boolean {
    const distance = ({ x, y }: Point): number => Math.hypot(x - at.x, y - at.y);
    const near = this.active.filter((one) => one.kind === 'coins' && this.isFresh(one) && distance(one) < LABEL_PIXELS);
    const recent = near.findLast((one) => distance(one) < CROWD_PIXELS);
    const effect = recent ?? Object.assign(this.add('coins', at, Colour.gold, 19, COINS_MS), { row: near.length });
    effect.amount = recent ? merge(recent.amount, amount) : amount;
    effect.text = formatCredits(effect.amount);
    return !recent;
  }

  /** A name over an actor's head. Unless it `isNews`, it gives way to other names and isn't soon repeated. */
  labelOn(actor: Actor, text: string, colour: number, isNews: boolean): void {
    const { nowMs } = this.clock;
    const labels = this.active.filter(({ kind }) => kind === 'label');
    const isInTheWay = (other: Effect): boolean => Math.hypot(other.x - actor.x, other.y - actor.y) < LABEL_PIXELS;
    const isResting = nowMs - (actor.labelledMs.get(text) ?? -Infinity) < LABEL_REST_MS;
    if (!isNews && (isResting || labels.length >= MAX_LABELS || labels.some(isInTheWay))) return;
    actor.labelledMs.set(text, nowMs);
    const effect = this.add('label', actor, colour, isNews ? 26 : 16, isNews ? LABEL_MS * 1.6 : LABEL_MS);
    Object.assign(effect, { actor, text, row: labels.filter((other) => other.actor === actor).length });
  }

  notice(text: string, at: Point, colour: number): void {
    this.add('notice', at, colour, 0, NOTICE_MS).text = text;
  }

  ping(seat: number, at: Point, colour: number, says?: PingKind): void {
    Object.assign(this.add('ping', at, colour, 0, says ? 1.5 * PING_MS : PING_MS), { seat, says });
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

  private isFresh({ startMs }: Effect): boolean {
    return this.clock.nowMs - startMs < MERGE_MS;
  }

  /** How many numbers other actors of its side show around it. */
  private numbersNear(of: Actor): number {
    return this.active.filter(
      ({ kind, actor, x, y }) =>
        kind === 'number' &&
        actor !== of &&
        actor?.isEnemy === of.isEnemy &&
        Math.hypot(x - of.x, y - of.y) < NEARBY_PIXELS,
    ).length;
  }

  private isInTheWay(effect: Effect, of: Actor): boolean {
    const { kind, actor } = effect;
    if (kind !== 'number' || !actor || actor === of || actor.isEnemy !== of.isEnemy) return false;
    return this.isFresh(effect) && Math.hypot(actor.x - of.x, actor.body.y - of.body.y) < CROWD_PIXELS;
  }

  private add(kind: EffectKind, { x, y }: Point, colour: number, radius: number, lengthMs: number): Effect {
    const effect = (this.active.length >= MAX_EFFECTS ? this.active.shift() : this.spare.pop()) ?? new Effect();
    Object.assign(effect, {
      kind,
      x,
      y,
      colour,
      radius,
      lengthMs,
      actor: null,
      source: null,
      pileOn: null,
      sprite: undefined,
      text: '',
      row: 0,
    });
    effect.startMs = this.clock.nowMs;
    effect.predictionId = this.predictionId;
    effect.serial = this.total++;
    this.active.push(effect);
    return effect;
  }
}
