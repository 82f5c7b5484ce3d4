import { cached } from '@holdline/shared/cached';
import type { Level } from '@holdline/shared/content/level';
import { lookup, spriteAt, type Blueprint, type Pack, type UnitClass } from '@holdline/shared/content/pack';
import type { Animation, Sprite } from '@holdline/shared/content/sprite';
import { cellOf, pictureIds } from '@holdline/shared/content/sprite-cells';
import type Phaser from 'phaser';
import { cutCell, headHeightOf, paintBitmap, restingAnimation, restingCell, type Bitmap } from '../pictures/cells.ts';
import { prefetchImages } from '../pictures/downloads.ts';
import type { Pictures } from '../pictures/pictures.ts';
import { growthIds, KEEP_VISUALS, type Uses } from '../pictures/uses.ts';
import { figureBitmap, modelOf, paintBadge, poseAt } from '../placeholders/figures.ts';
import { KEEP_BOX, paintKeep } from '../placeholders/terrain.ts';
import { Atlas, type AtlasRegion } from './atlas.ts';
import { MapView } from './map-view.ts';
import { paintMarkers, type Markers } from './markers.ts';

export interface Figure {
  /** An atlas region for each frame of each animation. */
  clips: Map<Animation, AtlasRegion[]>;
  /** The first idle frame. Its box gives the figure's visible size. */
  resting: AtlasRegion;
  /** The y of the top of the head, relative to the feet. */
  head: number;
  facesRight: boolean;
}

/** Effects are painted at a lower resolution. They are blurry and brief, and would otherwise use the most memory. */
const MAX_EFFECT_SCALE = 1.25;
/** Markers are painted at a higher resolution, because they are enlarged on a small screen. */
const MARKER_OVERSAMPLING = 1.5;
const SLICE_MS = 40;

/** The height of a figure whose picture hasn't come yet. */
const UNSEEN_HEAD = -50;
const NOT_YET: AtlasRegion[] = [];

interface Wearer {
  blueprint: Blueprint;
  level: number;
  isEnemy: boolean;
}

/** All the textures of a match, painted at one `scale` (device pixels per map pixel). */
export class Art {
  readonly atlas: Atlas;
  readonly map: MapView;
  readonly markers: Markers;
  private readonly figures = new Map<Sprite, Figure>();
  private readonly worn = new WeakMap<Wearer, Figure>();
  /** The highest level at which each class has been drawn. */
  private readonly grown = new Map<UnitClass, number>();
  private readonly unseen: Figure;
  private readonly effects = new Map<Sprite, AtlasRegion[] | null>();
  private readonly placeholders = new Map<string, AtlasRegion>();

  constructor(
    textures: Phaser.Textures.TextureManager,
    private readonly pictures: Pictures,
    private readonly pack: Pack,
    level: Level,
    readonly scale: number,
  ) {
    this.atlas = new Atlas(textures);
    this.markers = paintMarkers(this.atlas, scale * MARKER_OVERSAMPLING);
    this.map = new MapView(level, pictures, this.atlas, scale);
    const nothing = this.atlas.add(paintBitmap({ x: 0, y: 0, width: 1, height: 1 }, 1, () => {}));
    this.unseen = { clips: new Map(), resting: nothing, head: UNSEEN_HEAD, facesRight: true };
    pictures.release();
  }

  /** Paints what the battle uses in advance, in short slices. It stops when `isWanted` returns false. */
  async prepare({ figures, effects }: Uses, isWanted: () => boolean): Promise<void> {
    const jobs = [
      ...[...figures].map((blueprint) => () => this.figure(blueprint)),
      ...[...effects].map((sprite) => () => this.effect(sprite)),
    ];
    let sliceStartMs = -Infinity;
    for (const job of jobs) {
      if (performance.now() - sliceStartMs > SLICE_MS) {
        // A hidden tab doesn't yield, because its timers are throttled and it needn't stay responsive.
        if (!document.hidden) await new Promise((resolve) => setTimeout(resolve));
        if (!isWanted()) return;
        sliceStartMs = performance.now();
      }
      job();
    }
  }

  /** A figure at level 1. Until its picture has come, it is drawn as nothing. */
  figure(blueprint: Blueprint): Figure {
    return this.readyFigure(blueprint, 1) ?? this.unseen;
  }

  /** An actor's figure. It keeps its last look until the picture of a new level or class has come. */
  figureOf(actor: Wearer): Figure {
    if (!actor.isEnemy) this.fetchGrowth(actor);
    const figure = this.readyFigure(actor.blueprint, actor.level);
    if (!figure) return this.worn.get(actor) ?? this.figure(actor.blueprint);
    if (!actor.isEnemy) this.worn.set(actor, figure);
    return figure;
  }

  /** The frames of a visual or projectile: none while its picture is on the way, and null if it has no picture. */
  effect(sprite: Sprite | undefined): AtlasRegion[] | null {
    if (!sprite) return null;
    if (!this.effects.has(sprite) && !this.pictures.areSettled(pictureIds(sprite))) return NOT_YET;
    return cached(this.effects, sprite, () => {
      if (!this.pictures.get(restingCell(sprite).image)) return null;
      const isKeep = KEEP_VISUALS.some((id) => lookup(this.pack.visuals, id) === sprite);
      const regions = this.cutClip(
        sprite,
        restingAnimation(sprite),
        isKeep ? this.scale : Math.min(this.scale, MAX_EFFECT_SCALE),
        new Map(),
      );
      this.pictures.release();
      return regions;
    });
  }

  badge(label: string): AtlasRegion {
    const box = { x: -15, y: -15, width: 30, height: 30 };
    return cached(this.placeholders, `badge ${label}`, () =>
      this.atlas.add(paintBitmap(box, this.scale * MARKER_OVERSAMPLING, (ctx) => paintBadge(ctx, label, 12))),
    );
  }

  placeholderKeep(damage: number): AtlasRegion {
    return cached(this.placeholders, `keep ${damage}`, () =>
      this.atlas.add(paintBitmap(KEEP_BOX, this.scale, (ctx) => paintKeep(ctx, damage))),
    );
  }

  private fetchGrowth({ blueprint, level }: Wearer): void {
    const unitClass = lookup(this.pack.classes, blueprint.id);
    if (!unitClass || level <= (this.grown.get(unitClass) ?? 0)) return;
    this.grown.set(unitClass, level);
    void prefetchImages(growthIds(this.pack, unitClass, level));
  }

  private readyFigure(blueprint: Blueprint, level: number): Figure | undefined {
    const sprite = spriteAt(blueprint, level);
    let figure = this.figures.get(sprite);
    if (figure || !this.pictures.areSettled(pictureIds(sprite))) return figure;
    const isMissing = sprite !== blueprint.sprite && !this.pictures.get(restingCell(sprite).image);
    figure = isMissing ? this.readyFigure(blueprint, 1) : this.paintFigure(blueprint.id, sprite);
    if (figure) this.figures.set(sprite, figure);
    return figure;
  }

  /** The resting cell's picture must be there. It stands in for any other that is missing. */
  private cutClip(sprite: Sprite, animation: Animation, scale: number, cells: Map<string, AtlasRegion>): AtlasRegion[] {
    return animation.frames.map((_column, frame) => {
      const wanted = cellOf(sprite, animation, frame);
      const cell = this.pictures.get(wanted.image) ? wanted : restingCell(sprite);
      return cached(cells, JSON.stringify(cell), () =>
        this.atlas.add(cutCell(this.pictures, sprite, cell, scale) as Bitmap),
      );
    });
  }

  private paintFigure(id: string, sprite: Sprite): Figure {
    const model = modelOf(sprite, id, lookup(this.pack.heroes, id)?.sprite === sprite);
    const hasPicture = this.pictures.get(restingCell(sprite).image) !== undefined;
    const cells = new Map<string, AtlasRegion>();
    const clips = new Map<Animation, AtlasRegion[]>();
    const resting = restingAnimation(sprite);
    for (const animation of new Set([resting, ...Object.values(sprite.animations)])) {
      const posed = (_column: number, frame: number): AtlasRegion => {
        const [swing, stride] = poseAt(sprite, animation, frame);
        return cached(cells, `${swing} ${stride}`, () =>
          this.atlas.add(figureBitmap(model, this.scale, swing, stride)),
        );
      };
      clips.set(
        animation,
        hasPicture ? this.cutClip(sprite, animation, this.scale, cells) : animation.frames.map(posed),
      );
    }
    const still = cutCell(this.pictures, sprite, restingCell(sprite), this.scale);
    const head = headHeightOf(still ?? figureBitmap(model, this.scale));
    this.pictures.release();
    return {
      clips,
      head,
      resting: clips.get(resting)?.[0] as AtlasRegion,
      facesRight: sprite.faceRight || !hasPicture,
    };
  }
}
