import type { Level } from '@holdline/shared/content/level';
import { lookup, type Blueprint, type Pack } from '@holdline/shared/content/pack';
import type { Animation, Sprite } from '@holdline/shared/content/sprite';
import type Phaser from 'phaser';
import { cached } from '../cached.ts';
import { effectSprites } from '../pictures/battle-pictures.ts';
import { cutCell, figureCutout, headOf, paintCutout, restingAnimation, type Cutout } from '../pictures/cells.ts';
import type { Pictures } from '../pictures/pictures.ts';
import { paintBadge, poseAt } from '../placeholders/figures.ts';
import { KEEP_BOX, paintKeep } from '../placeholders/terrain.ts';
import { Atlas, type Glyph } from './atlas.ts';
import { MapView } from './map-view.ts';
import { paintMarks, type Marks } from './marks.ts';

export interface Figure {
  /** A glyph for each frame of each animation. */
  clips: Map<Animation, Glyph[]>;
  /** At rest, whose box says how large the figure really is. */
  resting: Glyph;
  /** The top of its head, from its feet. */
  head: number;
  facesRight: boolean;
}

/** Effects are soft and brief, and at full sharpness would take more memory than everything else. */
const MAX_EFFECT_SCALE = 1.25;
/** Marks are drawn larger than life on a small screen. */
const MARK_OVERSAMPLING = 1.5;
const SLICE_MS = 40;

export const KEEP_VISUALS = ['keep', 'keep_damaged', 'keep_ruined'];

/** Everything that a match draws, painted for one `scale` of device pixels to the map pixel. */
export class Art {
  readonly atlas: Atlas;
  readonly map: MapView;
  readonly marks: Marks;
  private readonly figures = new Map<Blueprint, Figure>();
  private readonly effects = new Map<Sprite, Glyph[] | null>();
  private readonly placeholders = new Map<string, Glyph>();

  constructor(
    textures: Phaser.Textures.TextureManager,
    private readonly pictures: Pictures,
    private readonly pack: Pack,
    private readonly level: Level,
    readonly scale: number,
  ) {
    this.atlas = new Atlas(textures);
    this.marks = paintMarks(this.atlas, scale * MARK_OVERSAMPLING);
    this.map = new MapView(level, pictures, this.atlas, scale);
    pictures.release();
  }

  /** Paints ahead what the level is known to need, in slices that leave the page alive, while `isWanted`. */
  async prepare(isWanted: () => boolean): Promise<void> {
    const { pack, level } = this;
    const enemies = Object.values(pack.enemies).filter(({ id }) => level.waves.some((wave) => id in wave.enemyTypes));
    const jobs = [
      ...[...Object.values(pack.classes), ...enemies].map((blueprint) => () => this.figure(blueprint)),
      ...effectSprites(pack).map((sprite) => () => this.effect(sprite)),
    ];
    let sliceStartMs = -Infinity;
    for (const job of jobs) {
      if (performance.now() - sliceStartMs > SLICE_MS) {
        // A hidden tab's timers are slowed to a crawl, and it has nothing to keep alive.
        if (!document.hidden) await new Promise((resolve) => setTimeout(resolve));
        if (!isWanted()) return;
        sliceStartMs = performance.now();
      }
      job();
    }
  }

  figure(blueprint: Blueprint): Figure {
    return cached(this.figures, blueprint, () => this.paintFigure(blueprint));
  }

  /** The frames of a visual or projectile, or null if it has no picture. */
  effect(sprite: Sprite | undefined): Glyph[] | null {
    if (!sprite) return null;
    return cached(this.effects, sprite, () => {
      if (!this.pictures.get(sprite.image)) return null;
      const isKeep = KEEP_VISUALS.some((id) => lookup(this.pack.visuals, id) === sprite);
      const glyphs = this.cutClip(
        sprite,
        restingAnimation(sprite),
        isKeep ? this.scale : Math.min(this.scale, MAX_EFFECT_SCALE),
        new Map(),
      );
      this.pictures.release();
      return glyphs;
    });
  }

  badge(label: string): Glyph {
    const box = { x: -15, y: -15, width: 30, height: 30 };
    return cached(this.placeholders, `badge ${label}`, () =>
      this.atlas.add(paintCutout(box, this.scale * MARK_OVERSAMPLING, (pen) => paintBadge(pen, label, 12))),
    );
  }

  placeholderKeep(damage: number): Glyph {
    return cached(this.placeholders, `keep ${damage}`, () =>
      this.atlas.add(paintCutout(KEEP_BOX, this.scale, (pen) => paintKeep(pen, damage))),
    );
  }

  private cutClip(sprite: Sprite, { row, frames }: Animation, scale: number, cells: Map<string, Glyph>): Glyph[] {
    return frames.map((column) =>
      cached(cells, `${row} ${column}`, () =>
        this.atlas.add(cutCell(this.pictures, sprite, row, column, scale) as Cutout),
      ),
    );
  }

  private paintFigure({ id, sprite }: Blueprint): Figure {
    const hasPicture = this.pictures.get(sprite.image) !== undefined;
    const cells = new Map<string, Glyph>();
    const clips = new Map<Animation, Glyph[]>();
    const resting = restingAnimation(sprite);
    for (const animation of new Set([resting, ...Object.values(sprite.animations)])) {
      const posed = (_column: number, frame: number): Glyph => {
        const [swing, stride] = poseAt(sprite, animation, frame);
        return cached(cells, `${swing} ${stride}`, () =>
          this.atlas.add(figureCutout(sprite, id, this.scale, swing, stride)),
        );
      };
      clips.set(
        animation,
        hasPicture ? this.cutClip(sprite, animation, this.scale, cells) : animation.frames.map(posed),
      );
    }
    const still = cutCell(this.pictures, sprite, resting.row, resting.frames[0] ?? 0, this.scale);
    const head = headOf(still ?? figureCutout(sprite, id, this.scale));
    this.pictures.release();
    return { clips, head, resting: clips.get(resting)?.[0] as Glyph, facesRight: sprite.faceRight || !hasPicture };
  }
}
