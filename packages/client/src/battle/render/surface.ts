import Phaser from 'phaser';

/** A running Phaser game with one empty scene. */
export interface Surface {
  game: Phaser.Game;
  scene: Phaser.Scene;
  destroy(): void;
}

/** Frees a WebGL context now. Browsers allow only a few, and are slow to collect an unused one. */
function release(gl: WebGLRenderingContext | null): void {
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
}

/** Detects emulated WebGL, where a frame costs about ten times as much as with Phaser's canvas renderer. */
function hasGpu(): boolean {
  const gl = document.createElement('canvas').getContext('webgl', { failIfMajorPerformanceCaveat: true });
  const info = gl?.getExtension('WEBGL_debug_renderer_info');
  const name = String(info && gl?.getParameter(info.UNMASKED_RENDERER_WEBGL));
  release(gl);
  return gl !== null && !/swiftshader|llvmpipe|basic render/i.test(name);
}

export async function createSurface(parent: HTMLElement): Promise<Surface> {
  const scene = await new Promise<Phaser.Scene>((resolve) => {
    new Phaser.Game({
      type: hasGpu() ? Phaser.AUTO : Phaser.CANVAS,
      parent,
      backgroundColor: '#1b1f2a',
      scale: { mode: Phaser.Scale.NONE, width: 16, height: 16, expandParent: false },
      // All edges are inside textures, so multisampling would cost time and change nothing.
      render: { antialiasGL: false, stencil: false },
      audio: { noAudio: true },
      input: false,
      autoFocus: false,
      banner: false,
      scene: {
        create(this: Phaser.Scene): void {
          resolve(this);
        },
      },
    });
  });
  const { game } = scene;
  scene.cameras.main.setOrigin(0, 0);
  return {
    game,
    scene,
    destroy(): void {
      const { renderer } = game;
      const gl = 'gl' in renderer ? renderer.gl : null;
      game.canvas.remove();
      game.destroy(true);
      // Phaser finishes destroying on its next frame, which never comes in a hidden tab, so one is forced.
      game.step(0, 0);
      release(gl);
    },
  };
}
