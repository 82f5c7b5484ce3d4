import Phaser from 'phaser';
import type { Atlas, Glyph } from './atlas.ts';
import { Piece, WHITE } from './piece.ts';

/** Pieces in the order that they are drawn. */
export class Band {
  readonly pieces: Piece[] = [];
  private readonly pool: Piece[] = [];

  /** Only the field is sorted by `depth`. Equal depths keep the order that they were put in. */
  put(glyph: Glyph, x: number, y: number, depth = y): Piece {
    const piece = (this.pool[this.pieces.length] ??= new Piece(glyph));
    this.pieces.push(piece);
    return piece.reset(glyph, x, y, depth);
  }
}

function show(image: Phaser.GameObjects.Image, piece: Piece, glyph: Glyph): void {
  const { pivotX, pivotY } = piece;
  if (image.frame !== glyph.frame) image.setFrame(glyph.frame, true, false);
  image
    .setOrigin((pivotX - glyph.x) / glyph.width, (pivotY - glyph.y) / glyph.height)
    .setScale((piece.scaleX * glyph.width) / image.width, (piece.scaleY * glyph.height) / image.height)
    .setTint(piece.tint)
    .setTintMode(piece.glows ? Phaser.TintModes.SCREEN : Phaser.TintModes.MULTIPLY);
  image.x = piece.x + pivotX;
  image.y = piece.y + pivotY;
  image.rotation = piece.rotation;
  image.alpha = piece.alpha;
  image.visible = true;
}

/**
 * Each frame is described afresh, piece by piece, and then laid over one pool of Phaser images.
 * So nothing that is drawn has a lifetime to manage, and a seek or an undone prediction leaves nothing behind.
 */
export class Stage {
  /** The map below the units, and what lies flat on it. */
  readonly ground = new Band();
  /** Everything that stands, sorted by depth. */
  readonly field = new Band();
  /** Bars, numbers and pointers. */
  readonly sky = new Band();
  private readonly images: Phaser.GameObjects.Image[] = [];
  private shown = 0;

  constructor(private readonly scene: Phaser.Scene) {}

  get poolSize(): number {
    return this.images.length;
  }

  present(atlas: Atlas): void {
    const canTint = this.scene.game.renderer.type === Phaser.WEBGL;
    this.field.pieces.sort((a, b) => a.depth - b.depth);
    let count = 0;
    for (const { pieces } of [this.ground, this.field, this.sky]) {
      for (const piece of pieces) {
        const glyph =
          canTint || piece.tint === WHITE ? piece.glyph : atlas.tinted(piece.glyph, piece.tint, piece.glows);
        show((this.images[count++] ??= this.scene.add.image(0, 0, '__WHITE')), piece, glyph);
      }
      pieces.length = 0;
    }
    for (let index = count; index < this.shown; index++) this.images[index]?.setVisible(false);
    this.shown = count;
    atlas.upload();
  }
}
