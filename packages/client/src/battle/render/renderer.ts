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
function applyCommand(image: Phaser.GameObjects.Image, command: DrawCommand): void {
  const { region, pivotX, pivotY } = command;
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
  image.setTint(command.tint).setTintMode(command.glows ? Phaser.TintModes.SCREEN : Phaser.TintModes.MULTIPLY);
}

/** Phaser's own drawing of an image. Its types leave this out, and the arguments differ by renderer. */
type Render = (renderer: unknown, image: Phaser.GameObjects.GameObject, ...context: unknown[]) => void;
type Renders = Record<'renderCanvas' | 'renderWebGL', Render>;

/**
 * An immediate-mode renderer: each frame is a new list of draw commands. No sprite has a lifetime to manage, so a seek
 * or an undone prediction leaves nothing behind. One Phaser image is drawn once for each command, because an image for
 * each would be thousands of large objects to fetch from memory in every frame.
 */
export class Renderer {
  /** The map below the units, and flat effects on it. */
  readonly ground = new RenderLayer();
  /** Units and tall props, sorted by depth. */
  readonly sorted = new RenderLayer();
  /** Bars, numbers and pointers. */
  readonly top = new RenderLayer();
  private readonly layers = [this.ground, this.sorted, this.top];
  private readonly canTint: boolean;

  constructor(scene: Phaser.Scene) {
    this.canTint = scene.game.renderer.type === Phaser.WEBGL;
    const stamp = scene.make.image({ key: '__WHITE' }, false) as Phaser.GameObjects.Image & Renders;
    const name = this.canTint ? 'renderWebGL' : 'renderCanvas';
    const renderAll: Render = (renderer, _host, context) => {
      for (const { commands } of this.layers)
        for (const command of commands) {
          if (!(command.alpha > 0) || command.scaleX === 0 || command.scaleY === 0) continue;
          applyCommand(stamp, command);
          stamp[name](renderer, stamp, context);
        }
    };
    const host = scene.add.image(0, 0, '__WHITE');
    if (this.canTint) host.addRenderStep(renderAll, 0);
    else Object.assign(host, { renderCanvas: renderAll });
  }

  /** The number of pictures in the last frame. */
  get pictureCount(): number {
    return this.layers.reduce((sum, { commands }) => sum + commands.length, 0);
  }

  /** Call it before a frame's commands. */
  clear(): void {
    for (const { commands } of this.layers) commands.length = 0;
  }

  present(atlas: Atlas): void {
    this.sorted.commands.sort((a, b) => a.depth - b.depth);
    for (const { commands } of this.canTint ? [] : this.layers)
      for (const command of commands) {
        const { region, tint, glows } = command;
        if (glows || tint !== WHITE) command.region = atlas.tinted(region, tint, glows);
      }
    atlas.upload();
  }
}
