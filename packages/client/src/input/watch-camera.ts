import type { Point } from '@holdline/shared/content/level';
import { levelOf } from '@holdline/shared/content/pack';
import { MAX_PLAYERS } from '@holdline/shared/content/rules';
import { TICK_MS } from '@holdline/shared/rules/time';
import { batch, signal } from '@preact/signals';
import type { CameraOperator } from '../battle/battlefield.ts';
import type { Camera, Framing } from '../battle/render/camera.ts';
import type { MatchFeed } from '../net/feed.ts';
import { settings } from '../storage/settings.ts';
import { stored } from '../storage/stored.ts';
import { Director, type Shot, type Size } from './director.ts';
import { Glide } from './glide.ts';
import { fightsOf, interestsOf } from './interests.ts';

/** A number is the seat that is followed. */
export type View = 'map' | 'action' | number;

export const VIEWS: View[] = ['map', 'action', ...Array.from({ length: MAX_PLAYERS }, (_, seat) => seat)];
const choice = stored<{ view: View }>('watch', { view: 'action' }, { accepts: ({ view }) => VIEWS.includes(view) });

/** How much of the map a close-up shows, in square map pixels, whatever the screen's shape. */
const CLOSE_UP_AREA = 860 * 520;
const LOOK_MS = 250;
/** With reduced motion, the view cuts once its subject is this share of a close-up from the middle. */
const CUT_SHARE = 0.3;
/** Figures stand above their feet. */
const BODY_PX = 30;
const WHOLE_MAP: Shot = { x: 0, y: 0, size: Infinity };
/** A view with no buttons takes the camera back after this long. */
export const UNATTENDED_MS = 10_000;

function closeUpOf({ clearView: { width, height } }: Camera): Size {
  const scale = Math.sqrt(CLOSE_UP_AREA / (width * height));
  return { width: width * scale, height: height * scale };
}

/** Works the camera for a spectator or a replay, until the viewer moves it. */
export class WatchCamera implements CameraOperator {
  /** True while the viewer has the camera. */
  readonly isFree = signal(false);
  private director = new Director();
  private shot: Shot | null = null;
  private glide: Glide | null = null;
  private shown: View | undefined;
  private epoch: number | undefined;
  private tick = 0;
  private nowMs = 0;
  private lookedMs = -Infinity;
  private takenMs = 0;

  constructor(
    private readonly feed: MatchFeed,
    private readonly positionOf: (entityId: number) => Point | null,
    private readonly resumesAlone = false,
  ) {}

  /** The seats that can be followed. */
  get seats(): number[] {
    const players = [...this.feed.state.players.values()];
    return players.flatMap(({ seat, vacant }) => (vacant ? [] : [seat])).sort();
  }

  get chosen(): View {
    return choice.value.view;
  }

  /** The chosen view, or the action while the chosen seat has nobody in it. */
  get view(): View {
    const { chosen } = this;
    return typeof chosen === 'number' && !this.seats.includes(chosen) ? 'action' : chosen;
  }

  choose(view: View): void {
    if (typeof view === 'number' && !this.seats.includes(view)) return;
    batch(() => {
      choice.value = { view };
      this.isFree.value = false;
    });
  }

  /** Goes to the one of these that follows the present view. If the viewer has the camera, it resumes instead. */
  cycle(views: readonly View[] = ['map', 'action', ...this.seats]): void {
    const index = views.indexOf(this.view);
    const next = views[index >= 0 && this.isFree.value ? index : (index + 1) % views.length];
    if (next !== undefined) this.choose(next);
  }

  yieldTo(camera: Camera): void {
    // A drag on the whole map moves nothing.
    this.isFree.value = this.view !== 'map' || camera.framing.span < 1;
    this.takenMs = this.nowMs;
    this.glide = null;
  }

  steer(camera: Camera, elapsedMs: number): void {
    const { feed, view } = this;
    const [epoch, tick] = [feed.epoch.peek(), feed.tick()];
    const hasJumped = epoch !== this.epoch;
    // A fast replay needs a faster camera, though not one as fast as itself.
    const stepMs = hasJumped ? 0 : Math.max(elapsedMs, ((tick - this.tick) * TICK_MS) / 3);
    [this.epoch, this.tick] = [epoch, tick];
    this.nowMs += stepMs;
    if (this.resumesAlone && this.nowMs - this.takenMs >= UNATTENDED_MS) this.isFree.value = false;
    if (this.isFree.peek()) return void (this.shown = undefined);

    const isNew = hasJumped || view !== this.shown;
    if (isNew) [this.director, this.lookedMs, this.shown] = [new Director(), -Infinity, view];
    const closeUp = closeUpOf(camera);
    const { x, y, size } = this.shotOf(view, closeUp) ?? WHOLE_MAP;
    const goal = camera.framingOf({ x, y: y - BODY_PX }, closeUp.width * size);

    const glide = (this.glide ??= new Glide(camera.framing));
    const isReduced = settings.reducedMotion.peek();
    if (hasJumped || (isReduced && (isNew || needsCut(glide.at, goal, closeUp)))) this.glide = new Glide(goal);
    else if (!isReduced) glide.toward(goal, stepMs);
    camera.show(this.glide.at);
  }

  private shotOf(view: View, closeUp: Size): Shot | null {
    if (view === 'map') return null;
    const { pack, state } = this.feed;
    const hero = view === 'action' ? null : this.positionOf(state.players.get(String(view))?.hero ?? 0);
    if (hero) return { ...hero, size: 1 };
    if (this.nowMs - this.lookedMs < LOOK_MS) return this.shot;
    this.lookedMs = this.nowMs;
    const battle = { pack, level: levelOf(pack, state.level), entities: state.entities, tick: this.tick };
    const interests = view === 'action' ? interestsOf(battle) : fightsOf(view, battle);
    return (this.shot = this.director.look(interests, closeUp, this.nowMs));
  }
}

function needsCut(at: Framing, goal: Framing, { width, height }: Size): boolean {
  const isAside = Math.abs(goal.x - at.x) > CUT_SHARE * width || Math.abs(goal.y - at.y) > CUT_SHARE * height;
  return isAside || Math.abs(goal.span - at.span) > 0.01;
}
