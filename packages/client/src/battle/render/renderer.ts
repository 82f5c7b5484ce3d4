import Phaser from 'phaser';
import type { Atlas, AtlasRegion } from './atlas.ts';
import { DrawCommand, WHITE } from './draw-command.ts';

/** A list of draw commands, in drawing order. */
class RenderLayer {
  readonly commands: DrawCommand[] = [];
  private readonly pool: DrawCommand[] = [];

  /** Only the `sorted` layer uses `depth`. Commands of equal depth keep the order in which they were added. */
  put(region: AtlasRegion, x: number, y: number, depth = y): DrawCommand {
    const command = (this.pool[this.commands.length] ??= new DrawCommand(region));
    this.commands.push(command);
    return command.reset(region, x, y, depth);
  }
}

/** It writes fields, because Phaser's setters also work out sizes and origins that its renderers never read. */
function applyCommand(image: Phaser.GameObjects.Image, command: DrawCommand, region: AtlasRegion): void {
  const { pivotX, pivotY } = command;
  const { frame } = region;
  const across = frame.cutWidth / region.width;
  const down = frame.cutHeight / region.height;
  image.frame = frame;
  image.texture = frame.texture;
  image.displayOriginX = (pivotX - region.x) * across;
  image.displayOriginY = (pivotY - region.y) * down;
  image.scaleX = command.scaleX / across;
  image.scaleY = command.scaleY / down;
  image.x = command.x + pivotX;
  image.y = command.y + pivotY;
  image.rotation = command.rotation;
  image.alpha = command.alpha;
}

/**
 * An immediate-mode renderer: each frame is a new list of draw commands, applied to one pool of Phaser images. No
 * sprite has a lifetime to manage, so a seek or an undone prediction leaves nothing behind.
 */
export class Renderer {
  /** The map below the units, and flat effects on it. */
  readonly ground = new RenderLayer();
  /** Units and tall props, sorted by depth. */
  readonly sorted = new RenderLayer();
  /** Bars, numbers and pointers. */
  readonly top = new RenderLayer();
  private readonly images: Phaser.GameObjects.Image[] = [];
  private shown = 0;

  constructor(private readonly scene: Phaser.Scene) {}

  get poolSize(): number {
    return this.images.length;
  }

  present(atlas: Atlas): void {
    const canTint = this.scene.game.renderer.type === Phaser.WEBGL;
    this.sorted.commands.sort((a, b) => a.depth - b.depth);
    let count = 0;
    for (const { commands } of [this.ground, this.sorted, this.top]) {
      for (const command of commands) {
        const image = (this.images[count] ??= this.scene.add.image(0, 0, '__WHITE'));
        if (count++ >= this.shown) image.visible = true;
        const { region, tint, glows } = command;
        if (canTint) image.setTint(tint).setTintMode(glows ? Phaser.TintModes.SCREEN : Phaser.TintModes.MULTIPLY);
        applyCommand(
          image,
          command,
          canTint || (tint === WHITE && !glows) ? region : atlas.tinted(region, tint, glows),
        );
      }
      commands.length = 0;
    }
    for (let index = count; index < this.shown; index++) this.images[index]?.setVisible(false);
    this.shown = count;
    atlas.upload();
  }
}
