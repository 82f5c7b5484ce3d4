import Phaser from 'phaser';

/** A running Phaser game with one empty scene. */
export interface Surface {
  game: Phaser.Game;
  scene: Phaser.Scene;
  destroy(): void;
}

export async function createSurface(parent: HTMLElement): Promise<Surface> {
  const scene = await new Promise<Phaser.Scene>((resolve) => {
    new Phaser.Game({
      type: Phaser.AUTO,
      parent,
      backgroundColor: '#1b1f2a',
      scale: { mode: Phaser.Scale.NONE, width: 16, height: 16, expandParent: false },
      // Every edge is in a texture, so multisampling would only cost time.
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
      // Phaser would wait for its next frame, which never comes in a hidden tab.
      game.step(0, 0);
      // Browsers allow only a few contexts, and are slow to collect one that is merely unused.
      gl?.getExtension('WEBGL_lose_context')?.loseContext();
    },
  };
}
